# Other English names for the spells of levels 0 to 3.
spells:
  branding smite: shining smite
  dragon breath: dragon's breath
conjured:
  otherworldly steed: otherworldly steed (celestial)
