# The French names of what beasts, dragons, humanoids, giants, plants and oozes do or cause.
Acid Arrow: {name: Flèche acide}
Acid Origin: {name: Origine d’acide}
Arcane Burst: {name: Décharge arcanique}
Banish: {name: Bannir}
Blazing Light: {name: Lumière ardente}
Bloodied Frenzy: {name: Frénésie du désespoir}
Bloodied Fury: {name: Fureur du désespoir}
Boulder: {name: Bloc de roche}
Boulder Toss: {name: Lancer de rocher}
Bubble Dash: {name: Ruée de bulles}
Cacophony: {name: Cacophonie}
Captain's Charm: {name: Charme du capitaine}
Caught Force: {name: Force captée}
Charged Tendril: {name: Vrille électrisée}
Chill: {name: Frisson}
Cloaked Flight: {name: Vol occulté}
Cloud of Insects: {name: Nuage d’insectes}
Cold Gale: {name: Rafale glaciale}
Cold Origin: {name: Origine de froid}
Commanding Presence: {name: Présence impérieuse}
Compression: {name: Compression}
Corroded Weapon: {name: Arme corrodée}
Counterthrust: {name: Contre-estoc}
Deep Sleep: {name: Sommeil profond}
Deflect Missile: {name: Déviation de projectile}
Disgorged: {name: Recraché}
Dissolving Pseudopod: {name: Pseudopode dissolvant}
Divine Aid: {name: Aide divine}
Draconic Origin: {name: Origine draconique}
Dragon's Breath: {name: Souffle du dragon}
Enthralling Panache: {name: Panache envoûtant}
Fiery Rays: {name: Rayons enflammés}
Flame Sword: {name: Épée de flammes}
Flourish: {name: Moulinet}
Freezing Burst: {name: Explosion glaciale}
Frost Axe: {name: Hache de givre}
Frozen Stiff: {name: Figé sur place}
Full Belly: {name: Ventre plein}
Giggling Magic: {name: Magie hilarante}
Great Bow: {name: Grand arc}
Guiding Bolt: {name: Éclair traçant}
Guiding Light: {name: Lumière traçante}
Gulping: {name: Déglutition}
Hacked: {name: Entaillé}
Cut: {name: Coupé}
Hail of Bark: {name: Grêle d’écorce}
Hammer Throw: {name: Lancer de marteau}
Ice Knife: {name: Couteau de glace}
Jumper: {name: Sauteur}
Lair: {name: Antre}
Lightning Origin: {name: Origine de foudre}
Loathsome Limbs: {name: Membres abjects}
Mind Invasion: {name: Invasion mentale}
Mind Jolt: {name: Secousse mentale}
Mind Spike: {name: Épine mentale}
Missing Limb: {name: Membre manquant}
Misty Step: {name: Foulée brumeuse}
Noxious Miasma: {name: Miasmes nocifs}
Pact Blade: {name: Lame de pacte}
Pistol: {name: Pistolet}
Poison Origin: {name: Origine de poison}
Protective Magic: {name: Magie protectrice}
Radiant Flame: {name: Flamme radieuse}
Redirect Force: {name: Rediriger la force}
Rend: {name: Saignée}
Return Force: {name: Renvoyer la force}
Ringing Ears: {name: Oreilles qui sifflent}
Riposte: {name: Riposte}
Ritual Sickle: {name: Serpe rituelle}
Roar: {name: Rugissement}
Scorching Sands: {name: Sables brûlants}
Scratch: {name: Coup de griffe}
Severed Limb: {name: Membre tranché}
Shapechange: {name: Changement de forme}
Shatter: {name: Fracassement}
Sonic Boom: {name: Déflagration sonique}
Spared: {name: Épargné}
Spellcasting: {name: Incantation}
Spiritual Weapon: {name: Arme spirituelle}
Stone Club: {name: Gourdin de pierre}
Storm Sword: {name: Épée des tempêtes}
Taste of Blood: {name: Goût du sang}
Thunderbolt: {name: Trait de foudre}
Thunderclap: {name: Coup de tonnerre}
Thundercloud: {name: Nuage d’orage}
Thunderous Mace: {name: Masse tonnante}
Training: {name: Formation}
Trample: {name: Piétiner}
Trash Lob: {name: Jet d’ordures}
Tree Club: {name: Massue-tronc}
Troll Spawn: {name: Rejeton de troll}
Umbral Dagger: {name: Dague d’ombre}
Vampiric Connection: {name: Lien vampirique}
Verdant Wisp: {name: Volute verdoyante}
Vine Staff: {name: Bâton de lianes}
War Cry: {name: Cri de guerre}
Warded Mind: {name: Esprit scellé}
Winged Swarm: {name: Nuée ailée}
enter: {name: entrer}
rescue: {name: secourir}
