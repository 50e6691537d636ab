# The species, backgrounds and languages in French, by kind and then by English name.
races:
  Goliath:
    name: Goliath
    about: Un peuple immense, issu des géants. Son don vient d’une ascendance, comme Goliath des pierres.
  Human:
    about: Un peuple remuant à la vie brève, que l’on trouve partout. Un humain de taille P a le trait Petite taille.
  Orc:
    name: Orc
    about: Un peuple grand et infatigable, pourvu de défenses, et dur à abattre.
  Tiefling:
    about: Un peuple cornu, qui a un fiélon quelque part dans la famille. Un tieffelin de taille P a le trait Petite taille.
subraces:
  Drow:
    name: Drow
    about: Un elfe dont le peuple a été façonné par les profondeurs sans lumière.
  Wood Elf:
    about: Un elfe des vieilles forêts, au pied agile.
  Forest Gnome:
    name: Gnome des forêts
    about: Un gnome discret, ami des petites bêtes.
  Stone Goliath:
    name: Goliath des pierres
    about: Un descendant des géants des pierres.
  Cloud Goliath:
    name: Goliath des nuages
    about: Un descendant des géants des nuages.
  Fire Goliath:
    name: Goliath du feu
    about: Un descendant des géants du feu.
  Frost Goliath:
    name: Goliath du givre
    about: Un descendant des géants du givre.
  Hill Goliath:
    name: Goliath des collines
    about: Un descendant des géants des collines.
  Storm Goliath:
    name: Goliath des tempêtes
    about: Un descendant des géants des tempêtes.
  Infernal Tiefling:
    name: Tieffelin infernal
    about: Son ancêtre était un diable.
  Abyssal Tiefling:
    name: Tieffelin abyssal
    about: Son ancêtre était un démon.
  Chthonic Tiefling:
    name: Tieffelin chtonien
    about: Son ancêtre était un fiélon du monde des morts.
backgrounds:
  Acolyte:
    about: Vous avez grandi au service d’un temple. Vous pouvez prendre 50 po au lieu de l’équipement.
  Criminal:
    name: Criminel
    about: Vous viviez de ce qui appartenait aux autres. Vous pouvez prendre 50 po au lieu de l’équipement.
  Sage:
    name: Sage
    about: Vous avez passé votre jeunesse parmi les livres. Vous pouvez prendre 50 po au lieu de l’équipement.
  Soldier:
    name: Soldat
    about: Vous avez appris la guerre dans les rangs. Vous pouvez prendre 50 po au lieu de l’équipement.
languages:
  Common Sign Language: {name: Langue des signes commune}
