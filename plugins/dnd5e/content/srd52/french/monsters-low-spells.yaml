# The French names of what the spells of levels 0 to 3 summon.
Celestial Steed: {name: Monture céleste}
Fey Steed: {name: Monture féerique}
Fiendish Steed: {name: Monture fiélonne}
