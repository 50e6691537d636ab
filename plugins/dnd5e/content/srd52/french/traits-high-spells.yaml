# French names for the choices, actions and effects inside the spells of levels 4 to 9.
Leave the Shape: {name: Quitter la forme}
antipathy: {name: aversion}
sympathy: {name: attirance}
In the Wave: {name: Dans la vague}
Crash of the Wave: {name: Choc de la vague}
Floundering: {name: Se débat dans l’eau}
Wave 1: {name: Vague 1}
Wave 2: {name: Vague 2}
Wave 3: {name: Vague 3}
Wave 4: {name: Vague 4}
Wave 5: {name: Vague 5}
Elemental Grip: {name: Étreinte élémentaire}
Held by the Spirit: {name: Tenu par l’esprit}
Spirit Has a Captive: {name: L’esprit tient un captif}
air: {name: air}
earth: {name: terre}
water: {name: eau}
strength: {name: force}
dexterity: {name: dextérité}
constitution: {name: constitution}
intelligence: {name: intelligence}
wisdom: {name: sagesse}
charisma: {name: charisme}
Sapped by Contagion: {name: Miné par la contagion}
silence: {name: silence}
Shared Resistances: {name: Résistances partagées}
Breath Weapon: {name: Souffle}
Lashing Out: {name: Frappe au hasard}
spider: {name: araignée}
centipede: {name: mille-pattes}
wasp: {name: guêpe}
Poison Jab: {name: Piqûre venimeuse}
Web Bolt: {name: Jet de toile}
Venomous Spew: {name: Crachat venimeux}
Stiffened: {name: Raidi}
A Short Jig: {name: Quelques pas de danse}
Mote of Sunlight: {name: Étincelle de soleil}
Summoned Insect: {name: Insecte convoqué}
Summoned Dragon: {name: Dragon convoqué}
medium, small or tiny: {name: "taille M, P ou TP"}
large: {name: taille G}
huge: {name: taille TG}
