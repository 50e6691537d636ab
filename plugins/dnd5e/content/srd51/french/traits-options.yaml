# French names for the triggers, options, choices and effects inside features and spells, unless spells.yaml or features.yaml has the name.
End of Rage: {name: Fin de la rage}
Countercharm (performing): {name: Contre-charme (en cours)}
Cutting Words (damage): {name: Mots cinglants (dégâts)}
Divine Intervention (answered): {name: Intervention divine (exaucée)}
Leave Wild Shape: {name: Quitter la forme sauvage}
Nature's Sanctuary (overcome): {name: Sanctuaire de dame Nature (surmonté)}
Open Hand Technique (Prone): {name: Technique de la paume (à terre)}
Open Hand Technique (Push): {name: Technique de la paume (repousser)}
Open Hand Technique (No Reactions): {name: Technique de la paume (sans réactions)}
level 1 slot: {name: emplacement de niveau 1}
level 2 slot: {name: emplacement de niveau 2}
level 3 slot: {name: emplacement de niveau 3}
level 4 slot: {name: emplacement de niveau 4}
level 5 slot: {name: emplacement de niveau 5}
Pinned: {name: Immobilisé}
End of Pin: {name: Fin de l’immobilisation}
Pinning: {name: Immobilise un adversaire}
level 1: {name: niveau 1}
level 2: {name: niveau 2}
level 3: {name: niveau 3}
level 4: {name: niveau 4}
level 5: {name: niveau 5}
level 6: {name: niveau 6}
level 7: {name: niveau 7}
level 8: {name: niveau 8}
level 9: {name: niveau 9}
Another Metamagic: {name: Autre métamagie}
Dismiss Wings: {name: Faire disparaître les ailes}
Draconic Presence (held): {name: Présence draconique (maintenue)}
fear: {name: peur}
awe: {name: fascination}
fire: {name: feu}
acid: {name: acide}
bludgeoning: {name: contondant}
cold: {name: froid}
force: {name: force}
lightning: {name: foudre}
necrotic: {name: nécrotique}
piercing: {name: perforant}
poison: {name: poison}
psychic: {name: psychique}
radiant: {name: radiant}
slashing: {name: tranchant}
thunder: {name: tonnerre}
Hurl Through Hell (return): {name: Traversée des enfers (retour)}
Pact Weapon: {name: Arme de pacte}
Flail: {name: Fléau}
Halberd: {name: Hallebarde}
Handaxe: {name: Hachette}
Lance: {name: Lance d’arçon}
Light hammer: {name: Marteau léger}
Sickle: {name: Serpe}
Trident: {name: Trident}
War pick: {name: Pic de guerre}
bonded: {name: arme liée}
Bonded Pact Weapon: {name: Arme de pacte liée}
push: {name: repousser}
Chill Touch (undead): {name: Contact glacial (mort-vivant)}
next: {name: prochain test}
held: {name: en réserve}
True Strike (studied): {name: Coup au but (cible étudiée)}
halt: {name: halte}
grovel: {name: rampe}
drop: {name: lâche}
flee: {name: fuis}
approach: {name: approche}
other: {name: autre}
Hunter's Mark (tracking): {name: Marque du chasseur (pistage)}
claws: {name: griffes}
Natural Weapons: {name: Armes naturelles}
Gills: {name: Branchies}
look: {name: apparence}
New Look: {name: Nouvelle apparence}
blind: {name: aveugler}
deafen: {name: assourdir}
Branded: {name: Marqué}
pacify: {name: apaiser}
suppress: {name: suspendre}
probe: {name: sonder}
Probed: {name: Sondé}
surface: {name: pensées de surface}
str: {name: FOR}
dex: {name: DEX}
con: {name: CON}
int: {name: INT}
wis: {name: SAG}
cha: {name: CHA}
enlarge: {name: agrandir}
reduce: {name: rapetisser}
Two Copies Broken: {name: Deux doubles brisés}
One Copy Broken: {name: Un double brisé}
True Shape: {name: Forme véritable}
Up the Rope: {name: En haut de la corde}
Climb Out: {name: Redescendre}
Bond Keeper: {name: Gardien du lien}
Burning Web: {name: Toile en feu}
Truthful: {name: Tenu à la vérité}
attacks: {name: attaques}
action: {name: action}
Listless: {name: Apathique}
Blinked Out: {name: Passé dans l’Éther}
cloud: {name: nuage}
storm: {name: orage}
Real Storm: {name: Véritable orage}
all: {name: tous}
celestial: {name: céleste}
elemental: {name: élémentaire}
fey: {name: fée}
fiend: {name: fiélon}
undead: {name: mort-vivant}
leave: {name: sortir}
cracked: {name: roche brisée}
destroyed: {name: roche détruite}
overgrow: {name: envahir}
enrich: {name: fertiliser}
Distracted: {name: Distrait}
talk: {name: parler}
tangle: {name: enchevêtrer}
clear: {name: dégager}
release: {name: relâcher}
Retching: {name: Pris de nausées}
Held by Tentacles: {name: Retenu par les tentacules}
Dazed: {name: Hébété}
whirlpool: {name: tourbillon}
Caught in the Whirlpool: {name: Pris dans le tourbillon}
flood: {name: crue}
part: {name: écarter les eaux}
redirect: {name: détourner le courant}
travel: {name: voyager}
blocked: {name: lieu occupé}
Hound Has Bitten: {name: Le chien a mordu}
warm: {name: chaud}
chill: {name: glacé}
Giant Centipede: {name: Mille-pattes géant}
Giant Spider: {name: Araignée géante}
Giant Wasp: {name: Guêpe géante}
Giant Scorpion: {name: Scorpion géant}
Guardian 50: {name: Gardien 50}
Guardian 40: {name: Gardien 40}
Guardian 30: {name: Gardien 30}
Guardian 20: {name: Gardien 20}
Guardian 10: {name: Gardien 10}
sealed: {name: scellé}
screened: {name: masqué}
Hot Side: {name: Côté brûlant}
Tiny Animated Object: {name: Objet animé de taille TP}
Small Animated Object: {name: Objet animé de taille P}
Medium Animated Object: {name: Objet animé de taille M}
Large Animated Object: {name: Objet animé de taille G}
Huge Animated Object: {name: Objet animé de taille TG}
fist: {name: poing}
grasp: {name: saisir}
Grasped by the Hand: {name: Saisi par la main}
Escape the Hand: {name: Échapper à la main}
crush: {name: broyer}
interpose: {name: interposer}
Facing the Hand: {name: Face à la main}
Behind the Hand: {name: Derrière la main}
Awakened: {name: Éveillé}
Planar Madness: {name: Folie planaire}
blinding: {name: mal aveuglant}
Contagion Failure 3: {name: Contagion (échec 3)}
Contagion Failure 2: {name: Contagion (échec 2)}
Contagion Failure 1: {name: Contagion (échec 1)}
Contagion Success 2: {name: Contagion (réussite 2)}
Contagion Success 1: {name: Contagion (réussite 1)}
fever: {name: fièvre}
rot: {name: pourriture}
mindfire: {name: feu mental}
seizure: {name: convulsions}
slimy: {name: mal poisseux}
Slimy Doom: {name: Mort poisseuse}
dismiss: {name: renvoyer}
break: {name: briser}
nightmare: {name: cauchemar}
message: {name: message}
Defy the Geas: {name: Défier la quête}
Punished by the Geas: {name: Puni par la quête}
affliction: {name: affliction}
Hallowed Ground: {name: Sol sanctifié}
Shrugged Off Hallow: {name: A résisté à la sanctification}
interference: {name: interférence}
courage: {name: courage}
darkness: {name: ténèbres}
energy: {name: énergie}
plain: {name: simple}
double: {name: double}
In the Double's Senses: {name: Par les sens du double}
own: {name: vos propres sens}
Back from Death -4: {name: Rappelé à la vie (-4)}
Back from Death -3: {name: Rappelé à la vie (-3)}
Back from Death -2: {name: Rappelé à la vie (-2)}
Back from Death -1: {name: Rappelé à la vie (-1)}
creature: {name: créature}
Telekinetic Grip: {name: Prise télékinétique}
wrest: {name: arracher}
object: {name: objet}
Step Between Trees: {name: Passer d’arbre en arbre}
Stepped Between Trees: {name: Passé d’arbre en arbre}
Ghoul: {name: Goule}
Ghast: {name: Blême}
Wight: {name: Nécrophage}
Mummy: {name: Momie}
asleep: {name: endormi}
Eyebite sleep: {name: Sommeil du mauvais œil}
panicked: {name: paniqué}
Eyebite panic: {name: Panique du mauvais œil}
sickened: {name: malade}
Eyebite sickness: {name: Malaise du mauvais œil}
Stone resisted twice: {name: Pétrification repoussée deux fois}
Stone resisted once: {name: Pétrification repoussée une fois}
Stone for good: {name: Pétrifié pour de bon}
Stone spread twice: {name: La pierre a gagné deux fois}
Stone spread once: {name: La pierre a gagné une fois}
Caught in ice: {name: Pris dans la glace}
fog: {name: brume}
web: {name: toile}
Webbed: {name: Pris dans la toile}
gust: {name: bourrasque}
suggestion: {name: suggestion}
Harm's limit: {name: Limite de la contamination}
Well fed: {name: Rassasié}
Stop dancing: {name: Cesser de danser}
Possessed: {name: Possédé}
Cloud form: {name: Forme de nuage}
Change form: {name: Changer de forme}
Changing form: {name: En pleine transformation}
hold: {name: retenir}
now: {name: maintenant}
Deafened by the Word: {name: Assourdi par la parole divine}
Blinded by the Word: {name: Aveuglé par la parole divine}
Stunned by the Word: {name: Étourdi par la parole divine}
Return inside something: {name: Revenir dans un obstacle}
A zombie stirs: {name: Un zombi s’éveille}
cage: {name: cage}
box: {name: boîte}
Slip the cage: {name: S’évader de la cage}
rough: {name: terrain difficile}
smooth: {name: terrain dégagé}
scenery: {name: décor}
banish: {name: bannir}
Indigo light: {name: Lumière indigo}
Indigo resisted twice: {name: Indigo repoussé deux fois}
Indigo resisted once: {name: Indigo repoussé une fois}
Indigo spread twice: {name: L’indigo a gagné deux fois}
Indigo spread once: {name: L’indigo a gagné une fois}
Violet light: {name: Lumière violette}
Switch senses: {name: Changer de sens}
Senses elsewhere: {name: Les sens ailleurs}
Back from death (-4): {name: Ressuscité (-4)}
Back from death (-3): {name: Ressuscité (-3)}
Back from death (-2): {name: Ressuscité (-2)}
Back from death (-1): {name: Ressuscité (-1)}
Spent by Resurrection: {name: Épuisé par la résurrection}
death: {name: mort}
discord: {name: discorde}
Symbol of discord: {name: Symbole de discorde}
Symbol of fear: {name: Symbole de peur}
hopelessness: {name: désespoir}
Symbol of hopelessness: {name: Symbole de désespoir}
insanity: {name: démence}
Symbol of insanity: {name: Symbole de démence}
pain: {name: douleur}
Symbol of pain: {name: Symbole de douleur}
sleep: {name: sommeil}
Symbol of sleep: {name: Symbole de sommeil}
stunning: {name: étourdissement}
Symbol of stunning: {name: Symbole d’étourdissement}
inscribe: {name: tracer}
familiar: {name: lieu familier}
circle: {name: cercle permanent}
casual: {name: vu en passant}
glimpsed: {name: entrevu}
described: {name: décrit}
nonexistent: {name: inexistant}
Antipathy: {name: Aversion}
Repelled: {name: Repoussé}
Sympathy: {name: Attirance}
Jolted: {name: Secoué}
collapse: {name: effondrement}
Buried: {name: Enseveli}
fissure: {name: crevasse}
Dazzled by Holy Aura: {name: Ébloui par l’aura sacrée}
Find the way out: {name: Chercher la sortie}
chaining: {name: chaînes}
slumber: {name: sommeil sans fin}
burial: {name: ensevelissement}
hedged: {name: prison close}
minimus: {name: confinement miniature}
Prismatic glare: {name: Éblouissement prismatique}
hail: {name: grêle}
gale: {name: rafales}
The gale distracts: {name: Les rafales déconcentrent}
Buffeted: {name: Ballotté}
animate: {name: animer}
copy: {name: reproduire un sort}
heal: {name: guérir}
Has just wished: {name: Vient de faire un souhait}
Strained by Wish: {name: Éprouvé par le souhait}
Weakened by Wish: {name: Affaibli par le souhait}
Wish lost: {name: Souhait perdu}
Frenzied Attack: {name: Attaque frénétique}
