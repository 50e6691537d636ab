# The actions that anyone can take, and the weapon masteries, in French.
Heroic Inspiration:
  name: Inspiration héroïque
  about: Elle peut aussi servir à relancer n’importe quel autre dé, en le demandant au MJ.
untrained shield: {name: Bouclier non maîtrisé}
Help:
  left: Pour une attaque, l’ennemi doit être à 1,5 m ou moins de celui qui aide. Pour un test, celui-ci doit le maîtriser.
Study: {name: Étudier}
Influence:
  name: Influencer
  about: Seule une créature qui hésite demande un test. Le DD est de 15, ou sa valeur d’INT si elle est plus haute.
Utilize:
  name: Utiliser
  about: Vous vous servez d’un objet qui demande une action.
Cleave: {name: Enchaînement}
Graze: {name: Écorchure}
Nick: {name: Coup double}
Push: {name: Poussée}
Sap: {name: Sape}
Topple: {name: Renversement}
Vex: {name: Ouverture}
Weapon Mastery (Battleaxe): {name: Botte d’arme (hache d’armes)}
Weapon Mastery (Blowgun): {name: Botte d’arme (sarbacane)}
Weapon Mastery (Club): {name: Botte d’arme (gourdin)}
Weapon Mastery (Dagger): {name: Botte d’arme (dague)}
Weapon Mastery (Dart): {name: Botte d’arme (fléchette)}
Weapon Mastery (Flail): {name: Botte d’arme (fléau)}
Weapon Mastery (Glaive): {name: Botte d’arme (coutille)}
Weapon Mastery (Greataxe): {name: Botte d’arme (hache à deux mains)}
Weapon Mastery (Greatclub): {name: Botte d’arme (massue)}
Weapon Mastery (Greatsword): {name: Botte d’arme (épée à deux mains)}
Weapon Mastery (Halberd): {name: Botte d’arme (hallebarde)}
Weapon Mastery (Hand Crossbow): {name: Botte d’arme (arbalète de poing)}
Weapon Mastery (Handaxe): {name: Botte d’arme (hachette)}
Weapon Mastery (Heavy Crossbow): {name: Botte d’arme (arbalète lourde)}
Weapon Mastery (Javelin): {name: Botte d’arme (javeline)}
Weapon Mastery (Lance): {name: Botte d’arme (lance d’arçon)}
Weapon Mastery (Light Crossbow): {name: Botte d’arme (arbalète légère)}
Weapon Mastery (Light Hammer): {name: Botte d’arme (marteau léger)}
Weapon Mastery (Longbow): {name: Botte d’arme (arc long)}
Weapon Mastery (Longsword): {name: Botte d’arme (épée longue)}
Weapon Mastery (Mace): {name: Botte d’arme (masse d’armes)}
Weapon Mastery (Maul): {name: Botte d’arme (maillet)}
Weapon Mastery (Morningstar): {name: Botte d’arme (morgenstern)}
Weapon Mastery (Musket): {name: Botte d’arme (mousquet)}
Weapon Mastery (Pike): {name: Botte d’arme (pique)}
Weapon Mastery (Pistol): {name: Botte d’arme (pistolet)}
Weapon Mastery (Quarterstaff): {name: Botte d’arme (bâton)}
Weapon Mastery (Rapier): {name: Botte d’arme (rapière)}
Weapon Mastery (Scimitar): {name: Botte d’arme (cimeterre)}
Weapon Mastery (Shortbow): {name: Botte d’arme (arc court)}
Weapon Mastery (Shortsword): {name: Botte d’arme (épée courte)}
Weapon Mastery (Sickle): {name: Botte d’arme (serpe)}
Weapon Mastery (Sling): {name: Botte d’arme (fronde)}
Weapon Mastery (Spear): {name: Botte d’arme (épieu)}
Weapon Mastery (Trident): {name: Botte d’arme (trident)}
Weapon Mastery (War Pick): {name: Botte d’arme (pic de guerre)}
Weapon Mastery (Warhammer): {name: Botte d’arme (marteau de guerre)}
Weapon Mastery (Whip): {name: Botte d’arme (fouet)}
