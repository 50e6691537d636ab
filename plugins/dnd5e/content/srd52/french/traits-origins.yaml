# French names for the actions, choices and effects inside gear and feats.
Open the Trap: {name: Ouvrir le piège}
Burning Oil: {name: Huile enflammée}
Burst the Chain: {name: Briser la chaîne}
Burst the Manacles: {name: Briser les menottes}
Burst the Rope: {name: Rompre la corde}
loose: {name: libres}
fixed in place: {name: fixées}
hood raised: {name: capote relevée}
hood lowered: {name: capote baissée}
Burning Torch: {name: Torche enflammée}
Othur (one save): {name: Othur (une sauvegarde)}
Othur (two saves): {name: Othur (deux sauvegardes)}
Stroke of Midnight: {name: Coup de minuit}
Wasting: {name: Dépérissement}
Spider Venom: {name: Venin d’araignée}
Punch and Grab: {name: Frappe et empoignade}
Peerless Aim: {name: Visée sans égale}
Peerless Aim (used): {name: Visée sans égale (utilisée)}
Fate Renewed: {name: Destin renouvelé}
Overwhelming Strike: {name: Frappe écrasante}
Merge with Shadows: {name: Fusion avec les ombres}
Shadowy Form: {name: Forme d’ombre}
