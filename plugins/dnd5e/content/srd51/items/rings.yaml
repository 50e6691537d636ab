- name: Ring of Animal Influence
  type: ring
  rarity: rare
  about: Beasts heed its wearer.
  features:
  - takes: action
    uses: 3
    regains: 1d3
    dc: 13
    casts:
    - {name: Animal Friendship}
    - {name: Fear, only: {all: [{type: [beast]}, {score_at_most: [int, 3]}]}}
    - {name: Speak with Animals}

- name: Ring of Djinni Summoning
  type: ring
  rarity: legendary
  attunement: [anyone]
  about: It calls one djinni, who obeys in any language. The ring is ruined if that djinni dies.
  features:
  - takes: action
    needs: {not: {under: Djinni Called}}
    steps:
    - apply: {name: Djinni Called, lasts: 25 hours}
    - concentrate: 1 hour
    - summon: {from: {default: Djinni, names: [Djinni]}, limits: [{count: 1}]}

- name: Ring of Elemental Command
  type: ring
  rarity: legendary
  attunement: [anyone]
  about: It is tied to the plane of air, earth, fire or water.
  left: It does nothing until its name gives the plane, as in "Ring of Fire Elemental Command".

- name: Ring of Air Elemental Command
  type: ring
  rarity: legendary
  attunement: [anyone]
  about: Its wearer sinks gently, at 60 ft a round. Helping to kill an air elemental wakes its other powers.
  features:
  - takes: action
    uses: 5
    regains: 1d4+1
    dc: 17
    casts: [{name: Dominate Monster, spends: 2, only: {stat_block: [Air Elemental]}}]
    grants: {languages: [Auran]}
    modifiers:
    - if:
        test: {all: [{other: {type: [elemental]}}, {circumstance: the elemental is of the plane of air}]}
        then: &mastery [{advantage: [attack]}, {disadvantage: [attacked]}]
    - if: {test: {under: Master of Air}, then: [{resists: [lightning]}, {moves: [fly, speed]}]}
    triggers:
    - &soft_landing
      at: [would_be_damaged]
      when: {all: [{deals: [bludgeoning]}, {not: attack}, {not: spell}, {circumstance: the damage is from a fall}]}
      steps: [{interrupt: negate}]
  - name: Wake the Ring of Air
    about: Use this once its wearer has helped to kill an air elemental.
    steps: [{apply: {name: Master of Air, lasts: forever}}]
  - name: "Ring of Air: Woken Spells"
    takes: action
    shares: Ring of Air Elemental Command
    needs: {under: Master of Air}
    dc: 17
    casts: [{name: Chain Lightning, spends: 3}, {name: Gust of Wind, spends: 2}, {name: Wind Wall}]

- name: Ring of Earth Elemental Command
  type: ring
  rarity: legendary
  attunement: [anyone]
  about: Helping to kill an earth elemental wakes its other powers.
  features:
  - takes: action
    uses: 5
    regains: 1d4+1
    dc: 17
    casts: [{name: Dominate Monster, spends: 2, only: {stat_block: [Earth Elemental]}}]
    grants: {languages: [Terran]}
    modifiers:
    - if: {test: {all: [{other: {type: [elemental]}}, {circumstance: the elemental is of the plane of earth}]}, then: *mastery}
    - if: {test: {circumstance: "the difficult terrain is rubble, rock or dirt"}, then: [ignores_terrain]}
    - if: {test: {under: Master of Earth}, then: [{resists: [acid]}]}
  - name: Wake the Ring of Earth
    about: Use this once its wearer has helped to kill an earth elemental.
    steps:
    - apply: {name: Master of Earth, lasts: forever}
    - left: It can now pass through soil and rock as difficult terrain, and is put back out if it ends a turn there.
  - name: "Ring of Earth: Woken Spells"
    takes: action
    shares: Ring of Earth Elemental Command
    needs: {under: Master of Earth}
    dc: 17
    casts: [{name: Stone Shape, spends: 2}, {name: Stoneskin, spends: 3}, {name: Wall of Stone, spends: 3}]

- name: Ring of Fire Elemental Command
  type: ring
  rarity: legendary
  attunement: [anyone]
  about: Helping to kill a fire elemental wakes its other powers.
  features:
  - takes: action
    uses: 5
    regains: 1d4+1
    dc: 17
    casts: [{name: Dominate Monster, spends: 2, only: {stat_block: [Fire Elemental]}}]
    grants: {languages: [Ignan]}
    modifiers:
    - resists: [fire]
    - if: {test: {all: [{other: {type: [elemental]}}, {circumstance: the elemental is of the plane of fire}]}, then: *mastery}
    - if: {test: {under: Master of Fire}, then: [{immune: [fire]}]}
  - name: Wake the Ring of Fire
    about: Use this once its wearer has helped to kill a fire elemental.
    steps: [{apply: {name: Master of Fire, lasts: forever}}]
  - name: "Ring of Fire: Woken Spells"
    takes: action
    shares: Ring of Fire Elemental Command
    needs: {under: Master of Fire}
    dc: 17
    casts: [{name: Burning Hands}, {name: Fireball, spends: 2}, {name: Wall of Fire, spends: 3}]

- name: Ring of Water Elemental Command
  type: ring
  rarity: legendary
  attunement: [anyone]
  about: Its wearer can walk on liquids. Helping to kill a water elemental wakes its other powers, and lets the wearer breathe water.
  features:
  - takes: action
    uses: 5
    regains: 1d4+1
    dc: 17
    casts: [{name: Dominate Monster, spends: 2, only: {stat_block: [Water Elemental]}}]
    grants: {languages: [Aquan]}
    modifiers:
    - if: {test: {all: [{other: {type: [elemental]}}, {circumstance: the elemental is of the plane of water}]}, then: *mastery}
    - if: {test: {under: Master of Water}, then: [{moves: [swim, speed]}]}
  - name: Wake the Ring of Water
    about: Use this once its wearer has helped to kill a water elemental.
    steps: [{apply: {name: Master of Water, lasts: forever}}]
  - name: "Ring of Water: Woken Spells"
    takes: action
    shares: Ring of Water Elemental Command
    needs: {under: Master of Water}
    dc: 17
    casts:
    - {name: Create or Destroy Water}
    - {name: Control Water, spends: 3}
    - {name: Ice Storm, spends: 2}
    - {name: Wall of Ice, spends: 3}

- name: Ring of Evasion
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It snatches its wearer out of harm's way.
  features:
  - uses: 3
    regains: 1d3
    triggers: [{at: [would_fail], when: {roll: [dex save]}, cost: [reaction, use], steps: [{interrupt: succeed}]}]

- name: Ring of Feather Falling
  type: ring
  rarity: rare
  attunement: [anyone]
  about: Its wearer sinks gently, at 60 ft a round.
  features: [{triggers: [*soft_landing]}]

- name: Ring of Free Action
  type: ring
  rarity: rare
  attunement: [anyone]
  about: Neither rough ground nor magic holds its wearer back.
  features:
  - modifiers:
    - ignores_terrain
    - if: {test: magical, then: [{immune_to: [paralyzed, restrained]}, {left: [[save], Magic cannot lower its speed.]}]}

- name: Ring of Invisibility
  type: ring
  rarity: legendary
  attunement: [anyone]
  about: Its wearer fades from sight with all that it carries, and reappears if the ring comes off.
  features:
  - takes: action
    steps:
    - apply: {conditions: [invisible], until: [attacks, casts], actions: [{name: Reappear, takes: bonus action, steps: [end]}]}

- name: Ring of Jumping
  type: ring
  rarity: uncommon
  attunement: [anyone]
  about: It puts a spring in its wearer's legs.
  features: [{takes: bonus action, casts: [{name: Jump, on_self: true}]}]

- name: Ring of Mind Shielding
  type: ring
  rarity: uncommon
  attunement: [anyone]
  about: No magic learns its wearer's thoughts, lies, alignment or type, and telepathy needs leave. An action hides the ring itself, and a wearer who dies may stay in it and speak to the next.
  features: [{modifiers: [{if: {test: {named: [Detect Thoughts, Read Thoughts, Heart Sight]}, then: [unaffected]}}]}]

- name: Ring of Protection
  type: ring
  rarity: rare
  attunement: [anyone]
  about: A ward against blows and mishaps alike.
  features: [{modifiers: [{armor: 1}, {bonus: [[save], 1]}]}]

- name: Ring of Regeneration
  type: ring
  rarity: very rare
  attunement: [anyone]
  about: Its wearer mends by 1d6 every 10 minutes while above 0 hit points. A lost limb grows back in 1d6+1 days.
  left: It heals by itself only in a rest. After other time has passed, use it with `amount` as the tens of minutes.
  features:
  - needs: {not: down}
    steps: [{heal: (amount)d6}]
    triggers: [{at: [short_rest], when: {all: [hurt, {not: down}]}, steps: [{heal: 6d6}]}]

- name: Ring of Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: Its stone tells which type of damage it blunts.
  left: It resists nothing until its name gives the type, as in "Ring of Fire Resistance".

- name: Ring of Acid Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It is set with a pearl.
  features: [{modifiers: [{resists: [acid]}]}]

- name: Ring of Cold Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It is set with a tourmaline.
  features: [{modifiers: [{resists: [cold]}]}]

- name: Ring of Fire Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It is set with a garnet.
  features: [{modifiers: [{resists: [fire]}]}]

- name: Ring of Force Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It is set with a sapphire.
  features: [{modifiers: [{resists: [force]}]}]

- name: Ring of Lightning Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It is set with a citrine.
  features: [{modifiers: [{resists: [lightning]}]}]

- name: Ring of Necrotic Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It is set with jet.
  features: [{modifiers: [{resists: [necrotic]}]}]

- name: Ring of Poison Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It is set with an amethyst.
  features: [{modifiers: [{resists: [poison]}]}]

- name: Ring of Psychic Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It is set with jade.
  features: [{modifiers: [{resists: [psychic]}]}]

- name: Ring of Radiant Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It is set with a topaz.
  features: [{modifiers: [{resists: [radiant]}]}]

- name: Ring of Thunder Resistance
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It is set with a spinel.
  features: [{modifiers: [{resists: [thunder]}]}]

- name: Ring of Shooting Stars
  type: ring
  rarity: very rare
  attunement: [anyone]
  about: Attuning to it needs the night sky. Its two cantrips work only in dim light or darkness.
  features:
  - takes: action
    uses: 6
    regains: 1d6
    casts: [{name: Dancing Lights, spends: 0}, {name: Light, spends: 0}, {name: Faerie Fire}]
  - name: "Ring of Shooting Stars: Ball Lightning"
    about: One to four glowing spheres appear within 120 ft. A bonus action moves each 30 ft, and each bursts on the first other creature within 5 ft.
    magical: true
    takes: action
    shares: Ring of Shooting Stars
    spends: 2
    steps:
    - concentrate: 1 minute
    - apply:
        name: Ball Lightning
        lasts: 1 minute
        actions:
        - name: Burst a Sphere
          about: The choice is how many spheres were made.
          target: {range: 125, ignores_cover: true}
          steps:
          - choose:
            - {name: one, steps: [{save: {ability: dex, dc: 15, fail: [{damage: 4d12 lightning}]}}, end]}
            - {name: two, steps: [{save: {ability: dex, dc: 15, fail: [{damage: 5d4 lightning}]}}]}
            - {name: three, steps: [{save: {ability: dex, dc: 15, fail: [{damage: 2d6 lightning}]}}]}
            - {name: four, steps: [{save: {ability: dex, dc: 15, fail: [{damage: 2d4 lightning}]}}]}
  - name: "Ring of Shooting Stars: Star"
    about: One action looses up to three, for a charge each.
    magical: true
    takes: action
    shares: Ring of Shooting Stars
    target: {range: 60, area: {shape: cube, feet: 15}}
    steps: [{save: {ability: dex, dc: 15, half: true, fail: [{damage: 5d4 fire}]}}]

- name: Ring of Spell Storing
  type: ring
  rarity: rare
  attunement: [anyone]
  about: Anyone can cast a spell into it by touch, for its wearer to cast later with that caster's numbers. It is found holding 1d6-1 levels.
  features: [{stores: 5}]

- name: Ring of Spell Turning
  type: ring
  rarity: legendary
  attunement: [anyone]
  about: It throws off spells that single out its wearer.
  features:
  - modifiers: [{if: {test: {all: [spell, {not: area}, {not: several_targets}]}, then: [{advantage: [save]}]}}]
    triggers:
    - at: [saved]
      when: {all: [twenty, {spell_is: save}, {not: area}, {not: several_targets}, {at_most: [spell_level, 7]}]}
      steps: [{interrupt: {reflect: other}}]

- name: Ring of Swimming
  type: ring
  rarity: uncommon
  about: Its wearer is at home in water.
  features: [{modifiers: [{moves: [swim, 40]}]}]

- name: Ring of Telekinesis
  type: ring
  rarity: very rare
  attunement: [anyone]
  about: It moves things from afar, if nobody wears or carries them.
  features: [{takes: action, casts: [{name: Telekinesis, only: {type: [object]}}]}]

- name: Ring of the Ram
  type: ring
  rarity: rare
  attunement: [anyone]
  about: A ghostly ram's head butts from it. Give the charges, 1 to 3, as `amount`.
  features:
  - magical: true
    takes: action
    uses: 3
    regains: 1d3
    target: {range: 60, seen: true}
    steps: [{attack: {bonus: 7, spell: true, hit: [{damage: (2*amount)d10 force}, {push: 5*amount}]}}]
  - name: "Ring of the Ram: Batter"
    about: It rams a thing within 60 ft that nobody wears or carries.
    takes: action
    shares: Ring of the Ram
    steps: [{table: {roll: 1d20+5*amount, rows: [[35, [{note: That is its STR check to break the thing.}]]]}}]

- name: Ring of Three Wishes
  type: ring
  rarity: legendary
  about: After the third wish it is a plain ring.
  features: [{takes: action, uses: 3, regains: 0, casts: [{name: Wish}]}]

- name: Ring of Warmth
  type: ring
  rarity: uncommon
  attunement: [anyone]
  about: Weather down to -50 F does no harm to its wearer or its wearer's gear.
  features: [{modifiers: [{resists: [cold]}]}]

- name: Ring of Water Walking
  type: ring
  rarity: uncommon
  about: Any liquid bears its wearer like firm ground.

- name: Ring of X-ray Vision
  type: ring
  rarity: rare
  attunement: [anyone]
  about: It sees through walls, and a second look between long rests is tiring.
  features:
  - takes: action
    steps:
    - if:
        test: {under: Strained Eyes}
        then: [{save: {ability: con, dc: 15, fail: [{exhaust: 1}]}}]
        else: [{apply: {name: Strained Eyes, quiet: true, until: [long_rest]}}]
    - apply:
        lasts: 1 minute
        note: Within 30 ft it sees through up to 3 ft of wood or earth, 1 ft of stone or an inch of metal, but not through lead.
