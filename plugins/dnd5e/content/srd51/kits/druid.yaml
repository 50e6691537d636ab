- name: Druid
  scores: [wis, con, dex, int, cha, str]
  prefers: [Perception, Nature, Survival, Animal Handling, Medicine, Insight, Land (Forest)]
  spells:
    [Produce Flame, Guidance, Shillelagh, Druidcraft, Poison Spray, Resistance,
     Healing Word, Entangle, Thunderwave, Faerie Fire, Cure Wounds, Goodberry, Speak with Animals, Detect Magic,
     Fog Cloud,
     Moonbeam, Spike Growth, Pass Without Trace, Lesser Restoration, Heat Metal, Hold Person, Flaming Sphere,
     Call Lightning, Conjure Animals, Dispel Magic, Sleet Storm, Protection From Energy,
     Polymorph, Ice Storm, Wall of Fire, Blight,
     Mass Cure Wounds, Greater Restoration, Conjure Elemental, Insect Plague,
     Heal, Sunbeam, Wall of Thorns,
     Fire Storm, Regenerate, Reverse Gravity,
     Sunburst, Feeblemind,
     Foresight, Storm of Vengeance, True Resurrection]
  items: [Quarterstaff, Leather Armor, Shield, Explorer's Pack, Sprig of mistletoe]
