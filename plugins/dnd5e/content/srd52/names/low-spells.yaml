# Other English names for the spells of levels 0 to 3, and for what they summon.
spells:
  branding smite: shining smite
  dragon breath: dragon's breath
monsters:
  otherworldly steed: celestial steed
  otherworldly steed (celestial): celestial steed
  otherworldly steed (fey): fey steed
  otherworldly steed (fiend): fiendish steed
