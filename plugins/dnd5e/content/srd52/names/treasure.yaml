# Other English names for magic items.
items:
  arrow of aberration slaying: ammunition of slaying
  arrow of beast slaying: ammunition of slaying
  arrow of celestial slaying: ammunition of slaying
  arrow of construct slaying: ammunition of slaying
  arrow of dragon slaying: ammunition of slaying
  arrow of elemental slaying: ammunition of slaying
  arrow of fey slaying: ammunition of slaying
  arrow of fiend slaying: ammunition of slaying
  arrow of giant slaying: ammunition of slaying
  arrow of humanoid slaying: ammunition of slaying
  arrow of monstrosity slaying: ammunition of slaying
  arrow of ooze slaying: ammunition of slaying
  arrow of plant slaying: ammunition of slaying
  arrow of undead slaying: ammunition of slaying
  battleaxe of warning: weapon of warning
  berserker halberd: berserker axe
  blowgun of warning: weapon of warning
  bolt of aberration slaying: ammunition of slaying
  bolt of beast slaying: ammunition of slaying
  bolt of celestial slaying: ammunition of slaying
  bolt of construct slaying: ammunition of slaying
  bolt of dragon slaying: ammunition of slaying
  bolt of elemental slaying: ammunition of slaying
  bolt of fey slaying: ammunition of slaying
  bolt of fiend slaying: ammunition of slaying
  bolt of giant slaying: ammunition of slaying
  bolt of humanoid slaying: ammunition of slaying
  bolt of monstrosity slaying: ammunition of slaying
  bolt of ooze slaying: ammunition of slaying
  bolt of plant slaying: ammunition of slaying
  bolt of slaying: ammunition of slaying
  bolt of undead slaying: ammunition of slaying
  bullet of slaying: ammunition of slaying
  cavalier shield: shield of the cavalier
  club of warning: weapon of warning
  dagger of warning: weapon of warning
  dart of warning: weapon of warning
  dwarven half plate: dwarven plate
  dwarven half plate armor: dwarven plate
  dwarven plate armor: dwarven plate
  elven chain mail: elven chain
  energy bow (longbow): energy bow
  energy longbow: energy bow
  energy shortbow: energy bow (shortbow)
  flail of warning: weapon of warning
  glaive of life stealing: sword of life stealing
  glaive of sharpness: sword of sharpness
  glaive of warning: weapon of warning
  glaive of wounding: sword of wounding
  greataxe of warning: weapon of warning
  greatclub of warning: weapon of warning
  greatsword of warning: weapon of warning
  halberd of warning: weapon of warning
  half plate armor of etherealness: plate armor of etherealness
  hammer of thunderbolts (maul): hammer of thunderbolts
  hand crossbow of warning: weapon of warning
  handaxe of warning: weapon of warning
  heavy crossbow of warning: weapon of warning
  invisibility cloak: cloak of invisibility
  javelin of warning: weapon of warning
  lance of warning: weapon of warning
  light crossbow of warning: weapon of warning
  light hammer of warning: weapon of warning
  longbow of warning: weapon of warning
  longsword of warning: weapon of warning
  mace of warning: weapon of warning
  maul of thunderbolts: hammer of thunderbolts
  maul of warning: weapon of warning
  morningstar of warning: weapon of warning
  musket of warning: weapon of warning
  needle of slaying: ammunition of slaying
  pike of warning: weapon of warning
  pistol of warning: weapon of warning
  quarterstaff of warning: weapon of warning
  rapier of warning: weapon of warning
  scimitar of warning: weapon of warning
  sending stone: sending stones
  shortbow of warning: weapon of warning
  shortsword of warning: weapon of warning
  sickle of warning: weapon of warning
  sling of warning: weapon of warning
  spear of warning: weapon of warning
  staff of the acrobat: quarterstaff of the acrobat
  trident of warning: weapon of warning
  vicious musket: vicious weapon
  vicious pistol: vicious weapon
  vorpal glaive: vorpal sword
  war pick of warning: weapon of warning
  warhammer of thunderbolts: hammer of thunderbolts (warhammer)
  warhammer of warning: weapon of warning
  whip of warning: weapon of warning
