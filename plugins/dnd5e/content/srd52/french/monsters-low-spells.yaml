# The French names of what the spells of levels 0 to 3 summon.
Otherworldly Steed (Celestial): {name: Monture d’outremonde (céleste)}
Otherworldly Steed (Fey): {name: Monture d’outremonde (fée)}
Otherworldly Steed (Fiend): {name: Monture d’outremonde (fiélon)}
