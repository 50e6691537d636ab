- name: Paladin
  hit_die: 10
  casting: {ability: cha, slots: half, prepared: mod+level}
  first: {saves: [wis, cha], weapons: [simple, martial]}
  grants:
    features:
      1: [Lay on Hands, Divine Sense]
      2: [Divine Smite]
      3: [Channel Divinity]
      5: [Extra Attack]
      14: [Cleansing Touch]
