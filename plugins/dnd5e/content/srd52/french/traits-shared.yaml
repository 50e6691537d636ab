# The French of the traits that stat blocks share.
Agile:
  name: Agile
  about: La créature file trop vite pour qu’on la frappe au passage.
Cunning Action:
  about: La créature court, se dégage ou se cache en un instant.
Deathless Agility:
  name: Agilité d’outre-tombe
  about: La créature court ou se dégage en un instant.
Demonic Restoration:
  name: Restauration démoniaque
  about: Seule une mort dans les Abysses est définitive. Ailleurs, la créature fond en ichor et renaît aussitôt dans les Abysses.
Diabolical Restoration:
  name: Restauration diabolique
  about: Seule une mort aux Neuf Enfers est définitive. Ailleurs, la créature part en fumée et renaît aussitôt aux Enfers.
Exalted Restoration:
  name: Restauration exaltée
  about: Seule une mort sur le mont Céleste est définitive. Ailleurs, la créature disparaît et renaît aussitôt sur le mont.
Hold Breath:
  about: Une inspiration lui suffit pour une heure.
Incorporeal Movement:
  about: La créature traverse les corps et la matière, à mi-vitesse.
Inscrutable:
  about: La magie ne l’épie et ne lit ses pensées qu’avec son accord.
Leap:
  name: Grand saut
  about: Un bond de 9 m au plus, qui ne lui coûte que 3 m de déplacement.
Lightning Absorption:
  about: La foudre la soigne.
Nimble Escape:
  about: La créature se dégage ou se cache en un instant.
Parry:
  about: Il lui faut une arme en main.
Running Leap:
  about: Après 3 m d’élan, la créature franchit 7,50 m d’un saut.
Tunneler:
  about: La créature creuse la roche à mi-vitesse, et laisse une galerie large de 3 m.
Web Walker:
  about: Les toiles ne la ralentissent ni ne la retiennent, et elle sent où se trouve quiconque touche la sienne.
