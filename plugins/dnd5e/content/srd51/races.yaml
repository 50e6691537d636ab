- name: Dwarf
  speed: 25
  grants:
    raises: {con: 2}
    bears_armor: true
    features: {1: [Dwarven Resilience]}
- name: Hill Dwarf
  of: Dwarf
  grants: {raises: {wis: 1}}
- {name: Elf, speed: 30}
- {name: High Elf, of: Elf, grants: {weapons: [Longsword, Shortsword, Shortbow, Longbow]}}
- {name: Wood Elf, of: Elf, grants: {weapons: [Longsword, Shortsword, Shortbow, Longbow]}}
- {name: Gnome, speed: 25, size: small}
- {name: Halfling, speed: 25, size: small}
- {name: Tiefling, speed: 30, grants: {features: {1: [Hellish Resistance]}}}
