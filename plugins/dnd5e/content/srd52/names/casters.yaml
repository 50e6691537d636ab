# Other English names for the subclasses and features of the bard, cleric, druid, sorcerer, warlock and wizard.
subclasses:
  draconic: draconic sorcery
  evocation: evoker
  fiend: fiend patron
features:
  agonizing blast (eldritch blast): agonizing blast
  arid land: land (arid)
  'channel divinity: divine spark': divine spark
  circle of the land (arid): land (arid)
  circle of the land (polar): land (polar)
  circle of the land (temperate): land (temperate)
  circle of the land (tropical): land (tropical)
  'circle of the land: arid': land (arid)
  'circle of the land: polar': land (polar)
  'circle of the land: temperate': land (temperate)
  'circle of the land: tropical': land (tropical)
  destroy undead: sear undead
  dragon ancestor (black): elemental affinity (acid)
  dragon ancestor (blue): elemental affinity (lightning)
  dragon ancestor (brass): elemental affinity (fire)
  dragon ancestor (bronze): elemental affinity (lightning)
  dragon ancestor (copper): elemental affinity (acid)
  dragon ancestor (gold): elemental affinity (fire)
  dragon ancestor (green): elemental affinity (poison)
  dragon ancestor (red): elemental affinity (fire)
  dragon ancestor (silver): elemental affinity (cold)
  dragon ancestor (white): elemental affinity (cold)
  eldritch spear (eldritch blast): eldritch spear
  'elemental affinity: acid': elemental affinity (acid)
  'elemental affinity: cold': elemental affinity (cold)
  'elemental affinity: fire': elemental affinity (fire)
  'elemental affinity: lightning': elemental affinity (lightning)
  'elemental affinity: poison': elemental affinity (poison)
  blessed strikes (potent spellcasting): potent spellcasting (cleric)
  'blessed strikes: potent spellcasting': potent spellcasting (cleric)
  elemental fury (potent spellcasting): potent spellcasting (druid)
  'elemental fury: potent spellcasting': potent spellcasting (druid)
  land (arctic): land (polar)
  land (desert): land (arid)
  land (forest): land (temperate)
  land (grassland): land (temperate)
  land (swamp): land (tropical)
  polar land: land (polar)
  repelling blast (eldritch blast): repelling blast
  temperate land: land (temperate)
  tropical land: land (tropical)
