# The French names of what the spells of levels 4 to 9 conjure.
Giant Insect: {name: Insecte géant}
Draconic Spirit: {name: Esprit draconique}
Animated Object: {name: Objet animé}
