# French names for the spells, where they differ from the English ones.
spells:
  agrandissement/rapetissement: enlarge/reduce
  aide: aid
  alarme: alarm
  allie planaire: planar ally
  amelioration de caracteristique: enhance ability
  amitie avec les animaux: animal friendship
  animation d'objets: animate objects
  animation des morts: animate dead
  animation des objets: animate objects
  antidetection: nondetection
  apaisement des emotions: calm emotions
  apparence trompeuse: seeming
  appel de destrier: find steed
  appel de familier: find familiar
  appel de la foudre: call lightning
  arme magique: magic weapon
  arme spirituelle: spiritual weapon
  armure de mage: mage armor
  armure du mage: mage armor
  arret du temps: time stop
  aspersion acide: acid splash
  aspersion d'acide: acid splash
  assassin imaginaire: phantasmal killer
  assistance: guidance
  augure: augury
  aura magique de l'arcaniste: arcanist's magic aura
  aura sacree: holy aura
  aversion/attirance: antipathy/sympathy
  bagou: glibness
  baies nourricieres: goodberry
  bannissement: banishment
  barriere de lames: blade barrier
  benediction: bless
  blessure: inflict wounds
  bouche magique: magic mouth
  bouclier: shield
  bouclier de feu: fire shield
  bouclier de la foi: shield of faith
  bouffee de poison: poison spray
  boule de feu: fireball
  boule de feu a retardement: delayed blast fireball
  bourrasque: gust of wind
  brume mortelle: cloudkill
  cage de force: forcecage
  caresse du vampire: vampiric touch
  cecite/surdite: blindness/deafness
  cercle de mort: circle of death
  cercle de teleportation: teleportation circle
  cercle magique: magic circle
  chaine d'eclairs: chain lightning
  champ antimagie: antimagic field
  changement de forme: shapechange
  changement de plan: plane shift
  charme personne: charm person
  chatiment revelateur: branding smite
  chien de garde: faithful hound
  clignotement: blink
  coffre secret: secret chest
  colonne de flamme: flame strike
  communication a distance: sending
  communication avec les animaux: speak with animals
  communication avec les morts: speak with dead
  communication avec les plantes: speak with plants
  communion: commune
  communion avec la nature: commune with nature
  comprehension des langues: comprehend languages
  cone de froid: cone of cold
  contact avec les plans: contact other plane
  contact avec un autre plan: contact other plane
  contact glacial: chill touch
  contamination: harm
  contrat: planar binding
  contresort: counterspell
  controle de l'eau: control water
  controle du climat: control weather
  convocations instantanees: instant summons
  coquille antivie: antilife shell
  corde enchantee: rope trick
  couleurs dansantes: color spray
  coup au but: true strike
  creation de mort vivant: create undead
  creation de nourriture et d'eau: create food and water
  creation ou destruction d'eau: create or destroy water
  croissance d'epines: spike growth
  croissance vegetale: plant growth
  crosse des druides: shillelagh
  danse irresistible: irresistible dance
  deblocage: knock
  decharge occulte: eldritch blast
  dedale: maze
  deguisement: disguise self
  delivrance des maledictions: remove curse
  demi plan: demiplane
  desintegration: disintegrate
  detection de l'invisibilite: see invisibility
  detection de la magie: detect magic
  detection des pensees: detect thoughts
  detection des pieges: find traps
  detection du mal et du bien: detect evil and good
  detection du poison et des maladies: detect poison and disease
  discours captivant: enthrall
  disque flottant: floating disk
  dissimulation supreme: sequester
  dissipation de la magie: dispel magic
  dissipation du mal et du bien: dispel evil and good
  doigt de mort: finger of death
  domination de bete: dominate beast
  domination de monstre: dominate monster
  domination de personne: dominate person
  don des langues: tongues
  double illusoire: mislead
  doux repos: gentle repose
  druidisme: druidcraft
  eclair: lightning bolt
  eclair tracant: guiding bolt
  eclat du soleil: sunburst
  embruns prismatiques: prismatic spray
  emprisonnement: imprisonment
  enchevetrement: entangle
  ennemi subconscient: weird
  entrave planaire: planar binding
  epargner les mourants: spare the dying
  epee arcanique: arcane sword
  esprit faible: feeblemind
  esprit impenetrable: mind blank
  esprits gardiens: spirit guardians
  eveil: awaken
  explosion occulte: eldritch blast
  fabrication: fabricate
  faconnage de la pierre: stone shape
  faveur divine: divine favor
  festin des heros: heroes' feast
  feuille morte: feather fall
  flamme eternelle: continual flame
  flamme sacree: sacred flame
  flammes: produce flame
  fleau: bane
  fleau d'insectes: insect plague
  fleche acide: acid arrow
  fletrissement: blight
  flou: blur
  forme etheree: etherealness
  forme gazeuse: gaseous form
  formes animales: animal shapes
  fou rire: hideous laughter
  foulee brumeuse: misty step
  fracassement: shatter
  fusion dans la pierre: meld into stone
  gardien de la foi: guardian of faith
  glissement de terrain: move earth
  globe d'invulnerabilite: globe of invulnerability
  glyphe de garde: glyph of warding
  glyphe de protection: glyph of warding
  gourdin magique: shillelagh
  graisse: grease
  grande foulee: longstrider
  guerison: heal
  guerison de groupe: mass heal
  hate: haste
  heroisme: heroism
  identification: identify
  illusion mineure: minor illusion
  illusion programmee: programmed illusion
  image majeure: major image
  image miroir: mirror image
  image silencieuse: silent image
  immobilisation de monstre: hold monster
  immobilisation de personne: hold person
  imprecation: bane
  injonction: command
  insecte geant: giant insect
  interdiction: forbiddance
  inversion de la gravite: reverse gravity
  invisibilite: invisibility
  invisibilite superieure: greater invisibility
  invisibilite supreme: greater invisibility
  invocation d'animaux: conjure animals
  invocation d'elementaire: conjure elemental
  invocation d'elementaires mineurs: conjure minor elementals
  invocation d'etres sylvestres: conjure woodland beings
  invocation de celeste: conjure celestial
  invocation de fee: conjure fey
  labyrinthe: maze
  lame de feu: flame blade
  leger comme une plume: feather fall
  lenteur: slow
  levitation: levitate
  liberte de mouvement: freedom of movement
  lien de protection: warding bond
  lien telepathique: telepathic bond
  localisation d'animaux ou de plantes: locate animals or plants
  localisation d'objet: locate object
  localisation de creature: locate creature
  lueur d'espoir: beacon of hope
  lueurs feeriques: faerie fire
  lumiere: light
  lumiere du jour: daylight
  lumieres dansantes: dancing lights
  main arcanique: arcane hand
  main de mage: mage hand
  main du mage: mage hand
  mains brulantes: burning hands
  malediction: bestow curse
  manoir somptueux: magnificent mansion
  marche sur l'eau: water walk
  marche sur l'onde: water walk
  marche sur le vent: wind walk
  marque du chasseur: hunter's mark
  mauvais oeil: eyebite
  messager animal: animal messenger
  metal brulant: heat metal
  metamorphose: polymorph
  metamorphose supreme: true polymorph
  mirage: mirage arcane
  modification d'apparence: alter self
  modification de memoire: modify memory
  monture fantome: phantom steed
  moquerie cruelle: vicious mockery
  mot de guerison: healing word
  mot de guerison de groupe: mass healing word
  mot de pouvoir etourdissant: power word stun
  mot de pouvoir mortel: power word kill
  mot de retour: word of recall
  motif hypnotique: hypnotic pattern
  mur d'epines: wall of thorns
  mur de feu: wall of fire
  mur de force: wall of force
  mur de glace: wall of ice
  mur de pierre: wall of stone
  mur de vent: wind wall
  mur prismatique: prismatic wall
  mythes et legendes: legend lore
  nappe de brouillard: fog cloud
  nuage incendiaire: incendiary cloud
  nuage mortel: cloudkill
  nuage nauseabond: stinking cloud
  nuage puant: stinking cloud
  nuee de meteores: meteor swarm
  oeil du mage: arcane eye
  oeil magique: arcane eye
  parole divine: divine word
  pas brumeux: misty step
  passage par les arbres: tree stride
  passage sans trace: pass without trace
  passe muraille: passwall
  pattes d'araignee: spider climb
  peau d'ecorce: barkskin
  peau de pierre: stoneskin
  petite hutte: tiny hut
  petrification: flesh to stone
  peur: fear
  poigne electrique: shocking grasp
  portail: gate
  porte dimensionnelle: dimension door
  premonition: foresight
  preservation des morts: gentle repose
  prevoyance: contingency
  priere de guerison: prayer of healing
  produire une flamme: produce flame
  projectile magique: magic missile
  projection astrale: astral projection
  projection d'image: project image
  protection contre l'energie: protection from energy
  protection contre la mort: death ward
  protection contre le mal et le bien: protection from evil and good
  protection contre le poison: protection from poison
  protection contre une energie: protection from energy
  protections et sceaux: guards and wards
  purification de nourriture et d'eau: purify food and drink
  quete: geas
  rappel a la vie: raise dead
  rayon affaiblissant: ray of enfeeblement
  rayon ardent: scorching ray
  rayon de givre: ray of frost
  rayon de lune: moonbeam
  rayon de soleil: sunbeam
  rayon tracant: guiding bolt
  rayons prismatiques: prismatic spray
  regeneration: regenerate
  reincarnation: reincarnate
  reparation: mending
  repli expeditif: expeditious retreat
  represailles infernales: hellish rebuke
  respiration aquatique: water breathing
  restauration partielle: lesser restoration
  restauration superieure: greater restoration
  restauration supreme: greater restoration
  resurrection supreme: true resurrection
  retour a la vie: revivify
  sanctification: hallow
  sanctuaire: sanctuary
  sanctuaire prive: private sanctum
  saut: jump
  scrutation: scrying
  sens de l'orientation: find the path
  sens des pieges: find traps
  serviteur invisible: unseen servant
  simulacre: simulacrum
  simulacre de vie: false life
  soin des blessures: cure wounds
  soins: cure wounds
  soins de groupe: mass cure wounds
  sommeil: sleep
  songe: dream
  souhait: wish
  sphere de feu: flaming sphere
  sphere glaciale: freezing sphere
  sphere resiliente: resilient sphere
  stabilisation: spare the dying
  suggestion de groupe: mass suggestion
  symbole: symbol
  telekinesie: telekinesis
  teleportation: teleport
  tempete de feu: fire storm
  tempete de grele: ice storm
  tempete de neige: sleet storm
  tempete vengeresse: storm of vengeance
  tenebres: darkness
  tentacules noirs: black tentacles
  terrain hallucinatoire: hallucinatory terrain
  terreur: fear
  texte illusoire: illusory script
  thaumaturgie: thaumaturgy
  toile d'araignee: web
  toucher du vampire: vampiric touch
  trait de feu: fire bolt
  tremblement de terre: earthquake
  urne magique: magic jar
  vague tonnante: thunderwave
  verrou arcanique: arcane lock
  verrou magique: arcane lock
  vision dans le noir: darkvision
  vision supreme: true seeing
  voie vegetale: transport via plants
  voir l'invisible: see invisibility
  vol: fly
  zone de verite: zone of truth
