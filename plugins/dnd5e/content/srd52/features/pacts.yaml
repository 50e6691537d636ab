# The invocations that are pacts, each with those that build on it.

- name: Pact of the Tome
  about: A Book of Shadows holds cantrips and rituals of any class. After any rest it may call up a new one, and choose afresh.
  group: invocation
  grants:
    picks:
    - {of: cantrip, count: 3}
    - of: spell
      count: 2
      from:
        [Alarm, Comprehend Languages, Detect Magic, Detect Poison and Disease, Find Familiar, Floating Disk, Identify,
         Illusory Script, Purify Food and Drink, Speak with Animals, Unseen Servant]

- name: Gift of the Protectors
  about: A creature takes an action to sign a page of its book, which saves the first signer to fall. Its uses are the free lines.
  group: invocation
  requires: {level: 9, has: [Pact of the Tome]}
  uses: max(1,cha)
  regains: 0
  spends: 0
  magical: true
  target: {count: "max(1,cha)", or_self: true}
  steps:
  - choose:
    - name: sign
      steps:
      - if:
          test: {not: {under_own: Gift of the Protectors}}
          then:
          - spend: 1
          - apply:
              lasts: forever
              until: [source_dies]
              triggers:
              - at: [would_drop]
                when: {not: {source: {under: Gift of the Protectors (used)}}}
                steps:
                - interrupt: {stay_at: 1}
                - to: [source, [{apply: {name: Gift of the Protectors (used), until: [long_rest], quiet: true}}]]
    - name: erase
      steps:
      - if: {test: {under_own: Gift of the Protectors}, then: [{cure: {named: [Gift of the Protectors]}}, {regain: 1}]}

- name: Pact of the Chain
  about: Use this in place of Find Familiar, for a familiar that may take a stranger form and can fight.
  left: Each attack takes the familiar's reaction, and one of the warlock's own attacks.
  group: invocation
  takes: action
  magical: true
  grants:
    spells:
      1: [Find Familiar]
  steps:
  # The familiar goes with this effect, so a new one takes the place of the last.
  - cure: {named: [Pact of the Chain]}
  - apply: {quiet: true, triggers: [{at: [ends], steps: [end_spell]}]}
  - summon:
      from:
        default: Imp
        types: [beast]
        names: [Imp, Pseudodragon, Quasit, Skeleton, Sphinx of Wonder, Sprite, Venomous Snake]
      limits:
      - {count: 1, cr: 0}
      - {count: 1, name: Imp}
      - {count: 1, name: Pseudodragon}
      - {count: 1, name: Quasit}
      - {count: 1, name: Skeleton}
      - {count: 1, name: Sphinx of Wonder}
      - {count: 1, name: Sprite}
      - {count: 1, name: Venomous Snake}
      effect:
        name: Pact Familiar
        modifiers:
        - if: {test: {all: [own_turn, {not: {under_own: Quick Attack}}]}, then: [{cannot: [attack]}]}
        - if:
            test: {all: [&invested {source: {under: Investment of the Chain Master}}, {not: {under_own: Aquatic Familiar}}]}
            then: [{moves: [fly, 40]}]
        triggers:
        - {at: [drops], steps: [depart]}
        - name: Investment of the Chain Master
          at: [would_be_damaged]
          when: *invested
          optional: true
          to: source
          steps: [{react: [{interrupt: halve}]}]

- name: Investment of the Chain Master
  about: The familiar of its pact flies. Use this on it to have it swim instead, or to change the damage of its blows.
  left: A save that the familiar forces is against the warlock's spell save DC.
  group: invocation
  requires: {level: 5, has: [Pact of the Chain]}
  target: &familiar {only: {under_own: Pact Familiar}}
  steps:
  - choose:
    - name: necrotic
      steps:
      - apply:
          lasts: forever
          modifiers:
          - if:
              test: &plain_blow weapon
              then: [{damage_type: necrotic}]
    - name: radiant
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *plain_blow, then: [{damage_type: radiant}]}}]}}]
    - {name: usual damage, steps: [{cure: {named: [Investment of the Chain Master]}}]}
    - {name: swim, steps: [{apply: {name: Aquatic Familiar, lasts: forever, modifiers: [{moves: [swim, 40]}]}}]}
  grants:
    features:
      1: [Quick Attack]

- name: Quick Attack
  about: Its familiar may attack in its own next turn.
  takes: bonus action
  target: *familiar
  steps: [{apply: {lasts: 2 rounds, until: [turn_end]}}]

- name: Eldritch Smite
  about: It pours a pact slot into a blow of its pact weapon, which can fell the victim.
  left: Only a pact slot pays for it, and of its magic weapons only the bonded one counts.
  group: invocation
  requires: {level: 5, has: [Pact of the Blade]}
  triggers:
  - at: [hit]
    when: &with_pact_weapon
      any:
      - named: [Pact Weapon]
      - all: [{under: Bonded Pact Weapon}, weapon, magical]
    once_per_turn: true
    cost: [slot]
    steps:
    - damage: (1+slot)d8 force
    - if: {test: {size_at_most: huge}, then: [{apply: {conditions: [prone]}}]}

- name: Lifedrinker
  from_2014: true
  group: invocation
  requires: {level: 9, has: [Pact of the Blade]}
  triggers:
  - at: [hit]
    when: *with_pact_weapon
    once_per_turn: true
    steps:
    - choose:
      - {name: necrotic, steps: [{damage: 1d6 necrotic}]}
      - {name: psychic, steps: [{damage: 1d6 psychic}]}
      - {name: radiant, steps: [{damage: 1d6 radiant}]}
  - name: Lifedrinker (healing)
    at: [after_hit]
    when: {all: [*with_pact_weapon, hurt]}
    optional: true
    once_per_turn: true
    to: bearer
    steps: [spend_hit_die]

- name: Thirsting Blade
  from_2014: true
  modifiers:
  - if:
      test: &has_pact_weapon {any: [{under: Pact Weapon}, {under: Bonded Pact Weapon}]}
      then:
      - attacks: 2
      - if:
          test: {all: [weapon, {not: *with_pact_weapon}]}
          then: [{left: [[attack], It gives a second attack only with the pact weapon.]}]

- name: Devouring Blade
  about: Its pact weapon strikes three times.
  group: invocation
  requires: {level: 12, has: [Thirsting Blade]}
  modifiers:
  - if: {test: *has_pact_weapon, then: [{attacks: 3}]}

- name: Bond Pact Weapon
  about: A magic weapon that it touches becomes its pact weapon, unless another is attuned or bonded to it.
  takes: bonus action
  steps:
  - cure: {named: [Pact Weapon, Bonded Pact Weapon]}
  - apply:
      name: Bonded Pact Weapon
      lasts: forever
      until: [source_dies]
      on_weapon: {only: {property: magical}}
      modifiers:
      - if:
          test: this_weapon
          then:
          - weapon_modifier: cha
          - if: {test: untrained, then: [{bonus: [[attack], prof]}]}

- name: Pact Weapon Damage
  about: It picks the damage that its pact weapon deals, until it picks again.
  steps:
  - choose:
    - name: radiant
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *with_pact_weapon, then: [{damage_type: radiant}]}}]}}]
    - name: necrotic
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *with_pact_weapon, then: [{damage_type: necrotic}]}}]}}]
    - name: psychic
      steps: [{apply: {lasts: forever, modifiers: [{if: {test: *with_pact_weapon, then: [{damage_type: psychic}]}}]}}]
    - {name: usual damage, steps: [{cure: {named: [Pact Weapon Damage]}}]}

- name: Pact of the Blade
  about: It calls a melee weapon to its hand, which is its focus too. A minute spent more than 5 ft from it ends the bond.
  group: invocation
  takes: bonus action
  grants:
    features:
      1: [Bond Pact Weapon, Pact Weapon Damage]
  modifiers:
  - if: {test: {named: [Pact Weapon]}, then: [{weapon_modifier: cha}]}
  steps:
  - cure: {named: [Pact Weapon, Bonded Pact Weapon]}
  - choose:
    - name: Longsword
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [versatile],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d10+mod, hit: [{damage: 1d8+mod slashing}]}}]}
    - name: Battleaxe
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [versatile],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d10+mod, hit: [{damage: 1d8+mod slashing}]}}]}
    - name: Club
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [light],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d4+mod bludgeoning}]}}]}
    - name: Dagger
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 20, long: 60}, properties: [finesse, light, thrown],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d4+mod piercing}]}}]}
    - name: Flail
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5},
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d8+mod bludgeoning}]}}]}
    - name: Glaive
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 10}, properties: [heavy, reach, two-handed],
             steps: [{attack: {bonus: mod+prof, disadvantage: &weak {source: {score_at_most: [str, 12]}},
                               hit: [{damage: 1d10+mod slashing}]}}]}
    - name: Greataxe
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [heavy, two-handed],
             steps: [{attack: {bonus: mod+prof, disadvantage: *weak, hit: [{damage: 1d12+mod slashing}]}}]}
    - name: Greatclub
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [two-handed],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d8+mod bludgeoning}]}}]}
    - name: Greatsword
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [heavy, two-handed],
             steps: [{attack: {bonus: mod+prof, disadvantage: *weak, hit: [{damage: 2d6+mod slashing}]}}]}
    - name: Halberd
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 10}, properties: [heavy, reach, two-handed],
             steps: [{attack: {bonus: mod+prof, disadvantage: *weak, hit: [{damage: 1d10+mod slashing}]}}]}
    - name: Handaxe
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 20, long: 60}, properties: [light, thrown],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d6+mod slashing}]}}]}
    - name: Javelin
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 30, long: 120}, properties: [thrown],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d6+mod piercing}]}}]}
    - name: Lance
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 10}, properties: [heavy, reach, two-handed],
             steps: [{attack: {bonus: mod+prof, disadvantage: *weak, hit: [{damage: 1d10+mod piercing}]}}]}
    - name: Light Hammer
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 20, long: 60}, properties: [light, thrown],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d4+mod bludgeoning}]}}]}
    - name: Mace
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5},
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d6+mod bludgeoning}]}}]}
    - name: Maul
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [heavy, two-handed],
             steps: [{attack: {bonus: mod+prof, disadvantage: *weak, hit: [{damage: 2d6+mod bludgeoning}]}}]}
    - name: Morningstar
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5},
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d8+mod piercing}]}}]}
    - name: Pike
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 10}, properties: [heavy, reach, two-handed],
             steps: [{attack: {bonus: mod+prof, disadvantage: *weak, hit: [{damage: 1d10+mod piercing}]}}]}
    - name: Quarterstaff
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [versatile],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d8+mod, hit: [{damage: 1d6+mod bludgeoning}]}}]}
    - name: Rapier
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [finesse],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d8+mod piercing}]}}]}
    - name: Scimitar
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [finesse, light],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d6+mod slashing}]}}]}
    - name: Shortsword
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [finesse, light],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d6+mod piercing}]}}]}
    - name: Sickle
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [light],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d4+mod slashing}]}}]}
    - name: Spear
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 20, long: 60}, properties: [thrown, versatile],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d8+mod, hit: [{damage: 1d6+mod piercing}]}}]}
    - name: Trident
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5, range: 20, long: 60}, properties: [thrown, versatile],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d10+mod, hit: [{damage: 1d8+mod piercing}]}}]}
    - name: War Pick
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [versatile],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d10+mod, hit: [{damage: 1d8+mod piercing}]}}]}
    - name: Warhammer
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 5}, properties: [versatile],
             steps: [{attack: {bonus: mod+prof, two_handed: 1d10+mod, hit: [{damage: 1d8+mod bludgeoning}]}}]}
    - name: Whip
      steps:
      - apply:
          name: Pact Weapon
          lasts: forever
          until: [source_dies]
          actions:
          - {name: Pact Weapon, target: {reach: 10}, properties: [finesse, reach],
             steps: [{attack: {bonus: mod+prof, hit: [{damage: 1d4+mod slashing}]}}]}
