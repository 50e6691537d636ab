# The French names of what magic items do or cause, by their English names.
"Armor of Invulnerability: Metal Shell": {name: "Armure d’invulnérabilité : carapace de métal"}
Arrow of Restraint: {name: Flèche d’entrave}
Arrow of Transport: {name: Flèche de transport}
Attack Deflection: {name: Déviation d’attaque}
Balance's Gift: {name: Don de la Balance}
Balance's Price: {name: Prix de la Balance}
Breathes Again: {name: Respire de nouveau}
Candlelit: {name: À la lueur du cierge}
Clap of Thunder: {name: Claquement de tonnerre}
Comet's Gift: {name: Don de la Comète}
Comet's Trial: {name: Épreuve de la Comète}
Elemental Compulsion: {name: Coercition élémentaire}
Energy Ladder: {name: Échelle d’énergie}
Entombed: {name: Emmuré}
Fool's Luck: {name: Guigne du Fou}
Forceful Bash: {name: Coup de bouclier}
Giants' Bane: {name: Fléau des géants}
Grant a Wish: {name: Exaucer un souhait}
Hat Spent: {name: Chapeau épuisé}
Holds the Sphere: {name: Tient la sphère}
Inside the Field: {name: Dans le champ protecteur}
"Javelin of Lightning: Crackle": {name: "Javeline de foudre : crépiter"}
Jester's Luck: {name: Chance du Bouffon}
Lightning Spheres: {name: Sphères de foudre}
Lower the Hood: {name: Baisser le capuchon}
Magic Sickness: {name: Mal de magie}
Might of Cloud Giants: {name: Puissance des géants des nuages}
Might of Fire Giants: {name: Puissance des géants du feu}
Might of Frost Giants: {name: Puissance des géants du givre}
Might of Hill Giants: {name: Puissance des géants des collines}
Might of Ogres: {name: Puissance des ogres}
Might of Stone Giants: {name: Puissance des géants des pierres}
Might of Storm Giants: {name: Puissance des géants des tempêtes}
Move the Sphere: {name: Déplacer la sphère}
Protective Field: {name: Champ protecteur}
Puzzle's Price: {name: Prix de l’Énigme}
Python Loosed: {name: Python lâché}
Python Spent: {name: Python épuisé}
"Quarterstaff of the Acrobat: Change Form": {name: "Bâton de l’acrobate : changer de forme"}
"Ring of Shooting Stars: Lightning Spheres": {name: "Anneau d’étoiles filantes : sphères de foudre"}
Shaken: {name: Secoué}
Short of Breath: {name: À bout de souffle}
Staff as Pole: {name: Bâton en perche}
Staff as Rod: {name: Bâton en baguette}
"Staff of the Python: Revert": {name: "Bâton du python : redevenir bâton"}
"Staff of the Python: Snake": {name: "Bâton du python : serpent"}
Still the Javelin: {name: Apaiser la javeline}
Sun's Gift: {name: Don du Soleil}
Throne's Gift: {name: Don du Trône}
Thunder and Lightning: {name: Tonnerre et foudre}
"Thunderous Greatclub: Earthquake": {name: "Massue tonitruante : séisme"}
Turn Spell: {name: Renvoyer le sort}
Weapon's Alarm: {name: Alarme de l’arme}
Spell Turned: {name: Sort renvoyé}
