- name: Druid
  scores: [wis, con, dex, int, cha, str]
  prefers:
    [Perception, Nature, Survival, Animal Handling, Medicine, Insight, Magician, Land (Temperate), Potent Spellcasting (Druid)]
  spells:
    [Produce Flame, Guidance, Shillelagh, Starry Wisp, Druidcraft, Poison Spray, Resistance,
     Healing Word, Entangle, Thunderwave, Faerie Fire, Cure Wounds, Goodberry, Ice Knife, Detect Magic, Fog Cloud,
     Moonbeam, Spike Growth, Pass without Trace, Lesser Restoration, Heat Metal, Hold Person, Flaming Sphere,
     Call Lightning, Conjure Animals, Dispel Magic, Revivify, Sleet Storm, Protection from Energy,
     Polymorph, Ice Storm, Wall of Fire, Blight,
     Mass Cure Wounds, Greater Restoration, Cone of Cold, Conjure Elemental, Insect Plague,
     Heal, Sunbeam, Wall of Thorns,
     Fire Storm, Regenerate, Reverse Gravity,
     Sunburst, Befuddlement,
     Foresight, Storm of Vengeance, True Resurrection]
  items: [Wooden Staff, Sickle, Leather Armor, Shield, Explorer's Pack, Herbalism Kit]
  coins: 9 gp
