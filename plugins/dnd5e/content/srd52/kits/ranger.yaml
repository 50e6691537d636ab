- name: Ranger
  from_2014: true
  prefers: [
    Perception, Stealth, Survival, Nature, Athletics, Animal Handling, Insight, Investigation, Acrobatics, Archery,
    Two-Weapon Fighting, Defense, Weapon Mastery (Longbow), Weapon Mastery (Shortsword), Weapon Mastery (Scimitar),
    Colossus Slayer, Multiattack Defense, Brewer's Supplies, Elvish, Draconic, Giant, Goblin, Orc, Sylvan, Undercommon,
    Dwarvish, Abyssal]
  spells: [
    Cure Wounds, Ensnaring Strike, Longstrider, Goodberry, Spike Growth, Pass without Trace, Conjure Animals,
    Protection from Energy, Freedom of Movement, Conjure Woodland Beings, Greater Restoration, Tree Stride, Entangle,
    Lesser Restoration, Aid, Revivify, Stoneskin, Commune with Nature, Fog Cloud, Guidance, Starry Wisp, Light]
  items: [Longbow, Arrow x20, Quiver, Shortsword, Scimitar, Studded Leather Armor, Sprig of Mistletoe, Explorer's Pack]
  coins: 7 gp
