# The triggers, options, choices and effects inside the features of the classes that fight with weapons.
Extend Rage: {name: Prolonger la rage}
Rage (fragile): {name: Rage (fragile)}
Rage (kept up): {name: Rage (entretenue)}
Brutal Strike (second blow): {name: Frappe brutale (second coup)}
Forceful Blow: {name: Coup puissant}
Hamstring Blow: {name: Coup handicapant}
Staggering Blow: {name: Coup déstabilisant}
Staggering Blow (off balance): {name: Coup déstabilisant (déséquilibré)}
Sundering Blow: {name: Coup fracassant}
"Tactical Master: Push": {name: "Maître tacticien : repousser"}
"Tactical Master: Sap": {name: "Maître tacticien : saper"}
"Tactical Master: Slow": {name: "Maître tacticien : ralentir"}
Dodge and Disengage: {name: Esquiver et se désengager}
Dash and Disengage: {name: Foncer et se désengager}
Carry Along: {name: Emporter un ami}
Deflect Attacks (too strong): {name: Déviation d’assaut (coup trop fort)}
Deflect Attacks (shot): {name: Déviation d’assaut (tir)}
Stunning Strike (slowed): {name: Frappe étourdissante (ralenti)}
Stunning Strike (exposed): {name: Frappe étourdissante (exposé)}
Empowered Strikes (held back): {name: Frappes renforcées (retenues)}
Open Hand Technique (Addle): {name: Technique de la paume (dérouter)}
Open Hand Technique (Topple): {name: Technique de la paume (renverser)}
Aura of Courage (sheltered): {name: Aura de courage (à l’abri)}
Aura of Devotion (sheltered): {name: Aura de dévotion (à l’abri)}
Sacred Weapon (Radiance): {name: Arme sacrée (éclat)}
Sacred Weapon (held back): {name: Arme sacrée (éclat retenu)}
Smite of Protection (cover): {name: Châtiment de protection (abri)}
Sneak Attack (due): {name: Attaque sournoise (à venir)}
Sneak Attack (dice): {name: Attaque sournoise (dés)}
Sneak Attack (dealt): {name: Attaque sournoise (portée)}
Steady Aim (still): {name: Visée stable (immobile)}
Cunning Strike (second): {name: Frappe malicieuse (seconde ruse)}
"Cunning Strike: Poison": {name: "Frappe malicieuse : poison"}
"Cunning Strike: Trip": {name: "Frappe malicieuse : croc-en-jambe"}
"Cunning Strike: Withdraw": {name: "Frappe malicieuse : repli"}
"Cunning Strike: Stealth Attack": {name: "Frappe malicieuse : attaque furtive"}
"Cunning Strike: Daze": {name: "Frappe malicieuse : hébéter"}
"Cunning Strike: Obscure": {name: "Frappe malicieuse : aveugler"}
"Cunning Strike: Knock Out": {name: "Frappe malicieuse : assommer"}
Use an Object: {name: Utiliser un objet}
