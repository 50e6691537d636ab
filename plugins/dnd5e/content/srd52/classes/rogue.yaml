- name: Rogue
  from_2014: true
  first:
    saves: [dex, int]
    weapons: [simple, Hand Crossbow, Rapier, Scimitar, Shortsword, Whip]
    picks:
    - of: skill
      count: 4
      from: &skills [
        Acrobatics, Athletics, Deception, Insight, Intimidation, Investigation, Perception, Persuasion, Sleight of Hand, Stealth]
  later:
    picks: [{of: skill, from: *skills}]
  grants:
    armor: [light]
    tools: [Thieves' Tools]
    picks:
    - {of: expertise, count: 2+2*from(6)}
    - of: weapon mastery
      count: 2
      from: [
        Weapon Mastery (Club), Weapon Mastery (Dagger), Weapon Mastery (Greatclub), Weapon Mastery (Handaxe),
        Weapon Mastery (Javelin), Weapon Mastery (Light Hammer), Weapon Mastery (Mace), Weapon Mastery (Quarterstaff),
        Weapon Mastery (Sickle), Weapon Mastery (Spear), Weapon Mastery (Dart), Weapon Mastery (Light Crossbow),
        Weapon Mastery (Shortbow), Weapon Mastery (Sling), Weapon Mastery (Hand Crossbow), Weapon Mastery (Rapier),
        Weapon Mastery (Scimitar), Weapon Mastery (Shortsword), Weapon Mastery (Whip)]
    features:
      1: [Expertise, Sneak Attack, Thieves' Cant]
      2: [Cunning Action]
      3: [Steady Aim]
      5: [Cunning Strike, Uncanny Dodge]
      7: [Evasion, Reliable Talent]
      11: [Improved Cunning Strike]
      14: [Devious Strikes]
      15: [Slippery Mind]
      18: [Elusive]
      20: [Stroke of Luck]
