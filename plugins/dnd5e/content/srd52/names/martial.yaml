# Other English names for the classes that fight with weapons, and the 2014 names of features that have a successor.
features:
  brutal critical: brutal strike
  channel divinity (abjure foes): abjure foes
  channel divinity (divine sense): divine sense
  "channel divinity: abjure foes": abjure foes
  "channel divinity: divine sense": divine sense
  cleansing touch: restoring touch
  defensive tactic: defensive tactics
  deflect missiles: deflect attacks
  divine smite: paladin's smite
  focus: monk's focus
  focus points: monk's focus
  ki empowered strikes: empowered strikes
  natural explorer: deft explorer
  return missile: deflect attacks (redirect)
  stillness of mind: self restoration
  superior hunter's defence: superior hunter's defense
spells:
  smite: divine smite
subclasses:
  open hand: warrior of the open hand
