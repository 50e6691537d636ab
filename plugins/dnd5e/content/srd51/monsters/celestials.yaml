- name: Couatl
  size: medium
  type: celestial
  alignment: lawful good
  ac: 19
  hp: 97
  hit_dice: 13d8+39
  cr: 4
  xp: 1100
  speed: {walk: 30, fly: 90}
  scores: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
  saves: {con: 5, wis: 7, cha: 6}
  resists: [radiant]
  immune: [psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: {truesight: 120}
  languages: all, telepathy 120 ft.
  casting:
    dc: 14
    attack: 6
    ability: cha
    at_will: [Detect Evil and Good, Detect Magic, Detect Thoughts]
    daily:
      Bless: 3
      Create Food and Water: 3
      Cure Wounds: 3
      Lesser Restoration: 3
      Protection from Poison: 3
      Sanctuary: 3
      Shield: 3
      Dream: 1
      Greater Restoration: 1
      Scrying: 1
  traits:
  - {name: Magic Weapons}
  - name: Shielded Mind
    about: Nothing can scry on it, locate it, or read its thoughts or feelings.
  actions:
  - name: Bite
    target: {reach: 5}
    steps:
    - attack:
        bonus: 8
        hit:
        - {damage: 1d6+5 piercing}
        - save:
            ability: con
            dc: 13
            fail:
            - if:
                test: {not: {immune_to: poisoned}}
                then:
                - apply:
                    name: Venom
                    conditions: [poisoned]
                    lasts: 24 hours
                    triggers: [{at: [ends], steps: [{cure: {named: [Venom Sleep]}}]}]
                - apply:
                    name: Venom Sleep
                    conditions: [unconscious]
                    lasts: 24 hours
                    note: Another can wake it with an action.
  - name: Constrict
    about: While it holds a creature with this, it uses it on no other.
    target: {reach: 10, only: {size_at_most: medium}}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+3 bludgeoning}, {apply: {conditions: [grappled, restrained], escape: {dc: 15}}}]}}
  - name: Change Shape
    about: It takes a mortal shape and can still speak. Its gear merges or is carried, and it reverts at will or on dying.
    left: >-
      Only AC, speeds, STR, DEX and actions become the form's. It keeps the rest and adds what it lacked, and may use its own
      Bite if the form bites.
    magical: true
    steps:
    - {transform: {into: {default: Commoner, types: [humanoid, beast]}, same_hp: true, same_mind: true}}

- name: Deva
  size: medium
  type: celestial
  alignment: lawful good
  ac: 17
  hp: 136
  hit_dice: 16d8+64
  cr: 10
  xp: 5900
  speed: {walk: 30, fly: 90}
  scores: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
  saves: {wis: 9, cha: 9}
  skills: {Insight: 9, Perception: 9}
  resists: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [charmed, exhaustion, frightened]
  senses: {darkvision: 120}
  languages: all, telepathy 120 ft.
  casting:
    dc: 17
    attack: 9
    ability: cha
    at_will: [Detect Evil and Good]
    daily: {Commune: 1, Raise Dead: 1}
  traits:
  - name: Angelic Weapons
    about: Any weapon is holy in its hands. Its attacks already count the radiant damage.
    modifiers:
    - magical_weapons
  - {name: Magic Resistance}
  actions:
  - {name: Multiattack, routines: [[Mace, Mace]]}
  - name: Mace
    target: {reach: 5}
    steps:
    - {attack: {bonus: 8, hit: [{damage: 1d6+4 bludgeoning}, {damage: 4d8 radiant}]}}
  - name: Healing Touch
    magical: true
    uses: 3
    target: {reach: 5, only: {not: is_source}}
    steps:
    - {cure: {conditions: [blinded, deafened, poisoned], kinds: [curse, disease, poison]}}
    - {heal: 4d8+2}
  - name: Change Shape
    about: It takes a mortal shape and can still speak. Its gear merges or is carried, and it reverts at will or on dying.
    left: Only AC, speeds, STR, DEX and senses become the form's. It keeps the rest and adds what it lacked.
    magical: true
    steps:
    - {transform: {into: {default: Commoner, types: [humanoid, beast]}, same_hp: true, same_mind: true}}

- name: Pegasus
  size: large
  type: celestial
  alignment: chaotic good
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  cr: 2
  xp: 450
  speed: {walk: 60, fly: 90}
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13}
  saves: {dex: 4, wis: 4, cha: 3}
  skills: {Perception: 6}
  languages: understands Celestial, Common, Elvish, and Sylvan but can't speak
  actions:
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 6, hit: [{damage: 2d6+4 bludgeoning}]}}

- name: Planetar
  size: large
  type: celestial
  alignment: lawful good
  ac: 19
  hp: 200
  hit_dice: 16d10+112
  cr: 16
  xp: 15000
  speed: {walk: 40, fly: 120}
  scores: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}
  saves: {con: 12, wis: 11, cha: 12}
  skills: {Perception: 11}
  resists: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_to: [charmed, exhaustion, frightened]
  senses: {truesight: 120}
  languages: all, telepathy 120 ft.
  casting:
    dc: 20
    attack: 12
    ability: cha
    at_will: [Detect Evil and Good, Invisibility]
    daily:
      Blade Barrier: 3
      Dispel Evil and Good: 3
      Flame Strike: 3
      Raise Dead: 3
      Commune: 1
      Control Weather: 1
      Insect Plague: 1
  traits:
  - name: Angelic Weapons
    about: Any weapon is holy in its hands. Its attacks already count the radiant damage.
    modifiers:
    - magical_weapons
  - {name: Divine Awareness}
  - {name: Magic Resistance}
  - name: Innate Spellcasting
    about: It casts Invisibility only on itself.
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword]]}
  - name: Greatsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 12, hit: [{damage: 4d6+7 slashing}, {damage: 5d8 radiant}]}}
  - name: Healing Touch
    magical: true
    uses: 4
    target: {reach: 5, only: {not: is_source}}
    steps:
    - {cure: {conditions: [blinded, deafened, poisoned], kinds: [curse, disease, poison]}}
    - {heal: 6d8+3}

- name: Solar
  size: large
  type: celestial
  alignment: lawful good
  ac: 21
  hp: 243
  hit_dice: 18d10+144
  cr: 21
  xp: 33000
  speed: {walk: 50, fly: 150}
  scores: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
  saves: {int: 14, wis: 14, cha: 17}
  skills: {Perception: 14}
  resists: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  immune_to: [charmed, exhaustion, frightened, poisoned]
  senses: {truesight: 120}
  languages: all, telepathy 120 ft.
  casting:
    dc: 25
    attack: 17
    ability: cha
    at_will: [Detect Evil and Good, Invisibility]
    daily: {Blade Barrier: 3, Dispel Evil and Good: 3, Resurrection: 3, Commune: 1, Control Weather: 1}
  legendary_actions: 3
  traits:
  - name: Angelic Weapons
    about: Any weapon is holy in its hands. Its attacks already count the radiant damage.
    modifiers:
    - magical_weapons
  - {name: Divine Awareness}
  - {name: Magic Resistance}
  - name: Innate Spellcasting
    about: It casts Invisibility only on itself.
  actions:
  - {name: Multiattack, routines: [[Greatsword, Greatsword]]}
  - name: Greatsword
    target: {reach: 5}
    steps:
    - {attack: {bonus: 15, hit: [{damage: 4d6+8 slashing}, {damage: 6d8 radiant}]}}
  - name: Slaying Longbow
    target: {range: 150, long: 600}
    steps:
    - attack:
        bonus: 13
        hit:
        - {damage: 2d8+6 piercing}
        - {damage: 6d8 radiant}
        - {if: {test: {hp_at_most: 100}, then: [{save: {ability: con, dc: 15, fail: [kill]}}]}}
  - name: Flying Sword
    about: >-
      It lets its greatsword float beside it, and directs it while it can see it. The sword still counts as held, and drops if
      the solar dies.
    steps:
    - apply:
        name: Sword Aloft
        actions:
        - name: Hovering Sword
          about: "A bonus action: the sword flies up to 50 ft, and strikes."
          target: {count: 1}
          steps: [{attack: {bonus: 15, melee: true, hit: [{damage: 4d6+8 slashing}, {damage: 6d8 radiant}]}}]
        - name: Recall Sword
          about: "A bonus action: the sword flies up to 50 ft, back to its hand."
          steps: [{cure: {named: [Sword Aloft]}}]
  - name: Healing Touch
    magical: true
    uses: 4
    target: {reach: 5, only: {not: is_source}}
    steps:
    - {cure: {conditions: [blinded, deafened, poisoned], kinds: [curse, disease, poison]}}
    - {heal: 8d8+4}
  legendary:
  - name: Teleport
    magical: true
    legendary: 1
    steps:
    - {teleport: 120}
  - name: Searing Burst
    magical: true
    legendary: 2
    target: {area: {shape: aura, feet: 10}, side: foes}
    steps:
    - {save: {ability: dex, dc: 23, half: true, fail: [{damage: 4d6 fire}, {damage: 4d6 radiant}]}}
  - name: Blinding Gaze
    about: Only magic, such as Lesser Restoration, gives the sight back.
    legendary: 3
    target: {range: 30, only: sees}
    steps:
    - {save: {ability: con, dc: 15, fail: [{apply: {conditions: [blinded], lasts: forever}}]}}

- name: Unicorn
  size: large
  type: celestial
  alignment: lawful good
  ac: 12
  hp: 67
  hit_dice: 9d10+18
  cr: 5
  xp: 1800
  speed: {walk: 50}
  scores: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
  immune: [poison]
  immune_to: [charmed, paralyzed, poisoned]
  senses: {darkvision: 60}
  languages: Celestial, Elvish, Sylvan, telepathy 60 ft.
  casting:
    dc: 14
    attack: 6
    ability: cha
    at_will: [Detect Evil and Good, Druidcraft, Pass Without Trace]
    daily: {Calm Emotions: 1, Dispel Evil and Good: 1, Entangle: 1}
  legendary_actions: 3
  traits:
  - name: Charge
    about: A straight run adds force to its blow.
    triggers:
    - at: [hit]
      when: {all: [{named: [Horn]}, {charged: 20}]}
      once_per_turn: true
      steps: [{damage: 2d8 piercing}, {save: {ability: str, dc: 15, fail: [{apply: {conditions: [prone]}}]}}]
  - {name: Magic Resistance}
  - {name: Magic Weapons}
  actions:
  - {name: Multiattack, routines: [[Hooves, Horn]]}
  - name: Hooves
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 2d6+4 bludgeoning}]}}
  - name: Horn
    target: {reach: 5}
    steps:
    - {attack: {bonus: 7, hit: [{damage: 1d8+4 piercing}]}}
  - name: Healing Touch
    magical: true
    uses: 3
    target: {reach: 5, only: {not: is_source}}
    steps:
    - {cure: {conditions: [poisoned], kinds: [disease, poison]}}
    - {heal: 2d8+2}
  - name: Teleport
    about: It vanishes, with up to three willing companions, to a place that it knows within a mile. Name it among the targets.
    magical: true
    uses: 1
    target: {reach: 5, count: 4, or_self: true}
    steps:
    - depart
  legendary:
  - name: Hooves
    legendary: 1
    steps:
    - {use: Hooves}
  - name: Shimmering Shield
    magical: true
    legendary: 2
    target: {range: 60, or_self: true}
    steps:
    - {apply: {until: [source_turn_end], modifiers: [{armor: 2}]}}
  - name: Heal Self
    magical: true
    legendary: 3
    steps:
    - {heal: 2d8+2}
