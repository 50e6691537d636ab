# French names for the choices, effects and actions inside the spells of levels 0 to 3.
Acrobatics: {name: Acrobaties}
Animal Handling: {name: Dressage}
Arcana: {name: Arcanes}
Athletics: {name: Athlétisme}
Deception: {name: Tromperie}
History: {name: Histoire}
Insight: {name: Perspicacité}
Intimidation: {name: Intimidation}
Investigation: {name: Investigation}
Medicine: {name: Médecine}
Nature: {name: Nature}
Perception: {name: Perception}
Performance: {name: Représentation}
Persuasion: {name: Persuasion}
Religion: {name: Religion}
Sleight of Hand: {name: Escamotage}
Stealth: {name: Discrétion}
Survival: {name: Survie}
normal: {name: normal}
portent: {name: prodige}
voice: {name: voix}
Fallen Victim: {name: Victime tombée}
Hex (str): {name: Maléfice (For)}
Hex (dex): {name: Maléfice (Dex)}
Hex (con): {name: Maléfice (Con)}
Hex (int): {name: Maléfice (Int)}
Hex (wis): {name: Maléfice (Sag)}
Hex (cha): {name: Maléfice (Cha)}
Long Leap: {name: Grand bond}
Has Leapt: {name: A bondi}
fangs or horns: {name: crocs ou cornes}
hooves: {name: sabots}
gills: {name: branchies}
sense: {name: percevoir}
Shut Out: {name: Fermer son esprit}
Exhale: {name: Exhaler}
Otherworldly Slam: {name: Coup d’outremonde}
Fey Step: {name: Foulée féerique}
Fell Glare: {name: Regard funeste}
dangerous: {name: dangereux}
harmless: {name: inoffensif}
Study the Phantasm: {name: Étudier le fantasme}
Prayed For: {name: Prière reçue}
Cowering: {name: Sur la défensive}
Otherworldly Steed: {name: Monture d’outremonde}
