# Other English names for entries, by kind. Both sides are folded: in lower case, without accents or hyphens.
features:
  archery fighting style: archery
  archery style: archery
  dueling fighting style: dueling
  dueling style: dueling
  duelling: dueling
  ki points: ki
  smite: divine smite
  sneak: sneak attack
  two weapon fighting style: two weapon fighting
items:
  battle axe: battleaxe
  bolt: crossbow bolt
  bolts: crossbow bolt
  chainmail: chain mail
  crossbow, hand: hand crossbow
  crossbow, heavy: heavy crossbow
  crossbow, light: light crossbow
  full plate: plate armor
  great axe: greataxe
  great club: greatclub
  great sword: greatsword
  greater healing potion: potion of greater healing
  greater potion of healing: potion of greater healing
  half plate: half plate armor
  hand axe: handaxe
  healing potion: potion of healing
  hide: hide armor
  leather: leather armor
  long bow: longbow
  long sword: longsword
  morning star: morningstar
  padded: padded armor
  plate: plate armor
  plate mail: plate armor
  potion of healing (greater): potion of greater healing
  potion of healing (superior): potion of superior healing
  potion of healing (supreme): potion of supreme healing
  short bow: shortbow
  short sword: shortsword
  splint: splint armor
  studded leather: studded leather armor
  superior healing potion: potion of superior healing
  superior potion of healing: potion of superior healing
  supreme healing potion: potion of supreme healing
  supreme potion of healing: potion of supreme healing
  war hammer: warhammer
monsters:
  deep gnome: deep gnome (svirfneblin)
  incubus: succubus/incubus
  succubus: succubus/incubus
  svirfneblin: deep gnome (svirfneblin)
  vampire: vampire, vampire form
  werebear: werebear, hybrid form
  wereboar: wereboar, hybrid form
  wererat: wererat, hybrid form
  weretiger: weretiger, hybrid form
  werewolf: werewolf, hybrid form
spells:
  blindness: blindness/deafness
  deafness: blindness/deafness
