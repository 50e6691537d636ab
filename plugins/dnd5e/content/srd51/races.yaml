# A sheet has each of these whose name is among the words of its race.
- {name: dwarf, speed: 25, weapons: [Battleaxe, Handaxe, Light Hammer, Warhammer], features: [Dwarven Resilience]}
- {name: elf}
- {name: high elf, weapons: [Longsword, Shortsword, Shortbow, Longbow]}
- {name: wood elf, weapons: [Longsword, Shortsword, Shortbow, Longbow]}
- {name: gnome, speed: 25, small: true}
- {name: halfling, speed: 25, small: true}
- {name: tiefling, features: [Hellish Resistance]}
