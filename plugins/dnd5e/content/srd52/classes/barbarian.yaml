- name: Barbarian
  from_2014: true
  first:
    saves: [str, con]
    armor: [light, medium]
    weapons: [simple]
    picks: [{of: skill, count: 2, from: [Animal Handling, Athletics, Intimidation, Nature, Perception, Survival]}]
  grants:
    armor: [shield]
    weapons: [martial]
    picks:
    - of: weapon mastery
      count: 2+from(4)+from(10)
      from: [
        Weapon Mastery (Club), Weapon Mastery (Dagger), Weapon Mastery (Greatclub), Weapon Mastery (Handaxe),
        Weapon Mastery (Javelin), Weapon Mastery (Light Hammer), Weapon Mastery (Mace), Weapon Mastery (Quarterstaff),
        Weapon Mastery (Sickle), Weapon Mastery (Spear), Weapon Mastery (Battleaxe), Weapon Mastery (Flail),
        Weapon Mastery (Glaive), Weapon Mastery (Greataxe), Weapon Mastery (Greatsword), Weapon Mastery (Halberd),
        Weapon Mastery (Lance), Weapon Mastery (Longsword), Weapon Mastery (Maul), Weapon Mastery (Morningstar),
        Weapon Mastery (Pike), Weapon Mastery (Rapier), Weapon Mastery (Scimitar), Weapon Mastery (Shortsword),
        Weapon Mastery (Trident), Weapon Mastery (Warhammer), Weapon Mastery (War Pick), Weapon Mastery (Whip)]
    features:
      1: [Rage, Unarmored Defense (Barbarian)]
      2: [Danger Sense, Reckless Attack]
      3: [Primal Knowledge]
      5: [Extra Attack, Fast Movement]
      7: [Feral Instinct, Instinctive Pounce]
      9: [Brutal Strike]
      11: [Relentless Rage]
      13: [Improved Brutal Strike]
      15: [Persistent Rage]
      18: [Indomitable Might]
      20: [Primal Champion]
