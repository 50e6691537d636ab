# French names for the subclasses and features of the bard, cleric, druid, sorcerer, warlock and wizard.
subclasses:
  cercle de la terre: circle of the land
  college du savoir: college of lore
  domaine de la vie: life domain
  draconique: draconic bloodline
  ecole d'evocation: school of evocation
  ecole de l'evocation: school of evocation
  evocateur: school of evocation
  evocatrice: school of evocation
  fielon: the fiend
  le fielon: the fiend
  lignee draconique: draconic bloodline
  savoir: college of lore
  terre: circle of the land
  vie: life domain
features:
  affinite elementaire: elemental affinity
  ailes draconiques: dragon wings
  ancetre draconique: dragon ancestor
  ancetre draconique (airain): dragon ancestor (brass)
  ancetre draconique (argent): dragon ancestor (silver)
  ancetre draconique (blanc): dragon ancestor (white)
  ancetre draconique (bleu): dragon ancestor (blue)
  ancetre draconique (bronze): dragon ancestor (bronze)
  ancetre draconique (cuivre): dragon ancestor (copper)
  ancetre draconique (noir): dragon ancestor (black)
  ancetre draconique (or): dragon ancestor (gold)
  ancetre draconique (rouge): dragon ancestor (red)
  ancetre draconique (vert): dragon ancestor (green)
  arcanum mystique: mystic arcanum
  archidruide: archdruid
  armure d'ombres: armor of shadows
  avachissement: mire the mind
  benediction du tenebreux: dark one's blessing
  buveuse de vie: lifedrinker
  canalisation d'energie divine: channel divinity
  chaines des carceres: chains of carceri
  chance du tenebreux: dark one's own luck
  chant reposant: song of rest
  competence hors pair: peerless skill
  conduit divin: channel divinity
  contre charme: countercharm
  convertir un emplacement de sort: convert spell slot
  creer un emplacement de sort: create spell slot
  decharge dechirante: agonizing blast
  decharge repulsive: repelling blast
  destruction des morts vivants: destroy undead
  disciple de la vie: disciple of life
  druidique: druidic
  evocateur erudit: evocation savant
  evocation amelioree: empowered evocation
  faconneur de sorts: sculpt spells
  forme sauvage: wild shape
  guerison supreme: supreme healing
  guerisseur beni: blessed healer
  impact divin: divine strike
  incantation animale: beast spells
  inspiration bardique: bardic inspiration
  inspiration superieure: superior inspiration
  intervention divine: divine intervention
  jeunesse eternelle (druide): timeless body (druid)
  lame assoiffee: thirsting blade
  lance occulte: eldritch spear
  langage animal: beast speech
  livre des secrets anciens: book of ancient secrets
  maitre de l'occulte: eldritch master
  maitre des formes: master of myriad forms
  maitre des ombres: one with shadows
  maitrise des sorts: spell mastery
  maitrise des sorts (agrandissement/rapetissement): spell mastery (enlarge/reduce)
  maitrise des sorts (alarme): spell mastery (alarm)
  maitrise des sorts (appel de familier): spell mastery (find familiar)
  maitrise des sorts (arme magique): spell mastery (magic weapon)
  maitrise des sorts (armure du mage): spell mastery (mage armor)
  maitrise des sorts (aura magique de l'arcaniste): spell mastery (arcanist's magic aura)
  maitrise des sorts (bouche magique): spell mastery (magic mouth)
  maitrise des sorts (bouclier): spell mastery (shield)
  maitrise des sorts (bourrasque): spell mastery (gust of wind)
  maitrise des sorts (cecite/surdite): spell mastery (blindness/deafness)
  maitrise des sorts (charme personne): spell mastery (charm person)
  maitrise des sorts (comprehension des langues): spell mastery (comprehend languages)
  maitrise des sorts (corde enchantee): spell mastery (rope trick)
  maitrise des sorts (couleurs dansantes): spell mastery (color spray)
  maitrise des sorts (deblocage): spell mastery (knock)
  maitrise des sorts (deguisement): spell mastery (disguise self)
  maitrise des sorts (detection de l'invisibilite): spell mastery (see invisibility)
  maitrise des sorts (detection de la magie): spell mastery (detect magic)
  maitrise des sorts (detection des pensees): spell mastery (detect thoughts)
  maitrise des sorts (disque flottant): spell mastery (floating disk)
  maitrise des sorts (doux repos): spell mastery (gentle repose)
  maitrise des sorts (feuille morte): spell mastery (feather fall)
  maitrise des sorts (flamme eternelle): spell mastery (continual flame)
  maitrise des sorts (fleche acide): spell mastery (acid arrow)
  maitrise des sorts (flou): spell mastery (blur)
  maitrise des sorts (fou rire): spell mastery (hideous laughter)
  maitrise des sorts (foulee brumeuse): spell mastery (misty step)
  maitrise des sorts (fracassement): spell mastery (shatter)
  maitrise des sorts (grande foulee): spell mastery (longstrider)
  maitrise des sorts (grease): spell mastery (grease)
  maitrise des sorts (identification): spell mastery (identify)
  maitrise des sorts (image miroir): spell mastery (mirror image)
  maitrise des sorts (image silencieuse): spell mastery (silent image)
  maitrise des sorts (immobilisation de personne): spell mastery (hold person)
  maitrise des sorts (invisibilite): spell mastery (invisibility)
  maitrise des sorts (levitation): spell mastery (levitate)
  maitrise des sorts (localisation d'objet): spell mastery (locate object)
  maitrise des sorts (mains brulantes): spell mastery (burning hands)
  maitrise des sorts (modification d'apparence): spell mastery (alter self)
  maitrise des sorts (nappe de brouillard): spell mastery (fog cloud)
  maitrise des sorts (pattes d'araignee): spell mastery (spider climb)
  maitrise des sorts (projectile magique): spell mastery (magic missile)
  maitrise des sorts (protection contre le mal et le bien): spell mastery (protection from evil and good)
  maitrise des sorts (rayon affaiblissant): spell mastery (ray of enfeeblement)
  maitrise des sorts (rayon ardent): spell mastery (scorching ray)
  maitrise des sorts (repli expeditif): spell mastery (expeditious retreat)
  maitrise des sorts (saut): spell mastery (jump)
  maitrise des sorts (serviteur invisible): spell mastery (unseen servant)
  maitrise des sorts (simulacre de vie): spell mastery (false life)
  maitrise des sorts (sommeil): spell mastery (sleep)
  maitrise des sorts (sphere de feu): spell mastery (flaming sphere)
  maitrise des sorts (suggestion): spell mastery (suggestion)
  maitrise des sorts (tenebres): spell mastery (darkness)
  maitrise des sorts (texte illusoire): spell mastery (illusory script)
  maitrise des sorts (toile d'araignee): spell mastery (web)
  maitrise des sorts (vague tonnante): spell mastery (thunderwave)
  maitrise des sorts (verrou magique): spell mastery (arcane lock)
  maitrise des sorts (vision dans le noir): spell mastery (darkvision)
  maitrises supplementaires: bonus proficiencies
  manifestations occultes: eldritch invocations
  metamagie: metamagic
  mille visages: mask of many faces
  mot d'effroi: dreadful word
  mots cinglants: cutting words
  murmures de la tombe: whispers of the grave
  murmures imperieux: bewitching whispers
  oeil du gardien des runes: eyes of the rune keeper
  pacte: pact boon
  pacte de la chaine: pact of the chain
  pacte de la lame: pact of the blade
  pacte du grimoire: pact of the tome
  pas aerien: ascendant step
  perception transferee: gaze of two minds
  points de sorcellerie: sorcery points
  presence captivante: beguiling influence
  presence draconique: draconic presence
  protege de dame nature: nature's ward
  recuperation arcanique: arcane recovery
  recuperation naturelle: natural recovery
  renvoi des morts vivants: turn undead
  reserve arcanique: font of magic
  resistance draconique: draconic resilience
  resistance fielonne: fiendish resilience
  ressourcement: natural recovery
  restauration ensorcelee: sorcerous restoration
  restauration magique: arcane recovery
  royaumes lointains: visions of distant realms
  sanctuaire de dame nature: nature's sanctuary
  saut d'outre monde: otherworldly leap
  sbires du chaos: minions of chaos
  sculpteur de chair: sculptor of flesh
  secrets magiques: magical secrets
  secrets magiques supplementaires: additional magical secrets
  sombre presage: sign of ill omen
  sort accelere: quickened spell
  sort ample: distant spell
  sort de predilection (animation des morts): signature spell (animate dead)
  sort de predilection (antidetection): signature spell (nondetection)
  sort de predilection (boule de feu): signature spell (fireball)
  sort de predilection (caresse du vampire): signature spell (vampiric touch)
  sort de predilection (cercle magique): signature spell (magic circle)
  sort de predilection (clairvoyance): signature spell (clairvoyance)
  sort de predilection (clignotement): signature spell (blink)
  sort de predilection (communication a distance): signature spell (sending)
  sort de predilection (contresort): signature spell (counterspell)
  sort de predilection (delivrance des maledictions): signature spell (remove curse)
  sort de predilection (dissipation de la magie): signature spell (dispel magic)
  sort de predilection (don des langues): signature spell (tongues)
  sort de predilection (eclair): signature spell (lightning bolt)
  sort de predilection (forme gazeuse): signature spell (gaseous form)
  sort de predilection (glyphe de garde): signature spell (glyph of warding)
  sort de predilection (hate): signature spell (haste)
  sort de predilection (image majeure): signature spell (major image)
  sort de predilection (lenteur): signature spell (slow)
  sort de predilection (malediction): signature spell (bestow curse)
  sort de predilection (monture fantome): signature spell (phantom steed)
  sort de predilection (motif hypnotique): signature spell (hypnotic pattern)
  sort de predilection (nuage nauseabond): signature spell (stinking cloud)
  sort de predilection (petite hutte): signature spell (tiny hut)
  sort de predilection (protection contre l'energie): signature spell (protection from energy)
  sort de predilection (respiration aquatique): signature spell (water breathing)
  sort de predilection (tempete de neige): signature spell (sleet storm)
  sort de predilection (terreur): signature spell (fear)
  sort de predilection (vol): signature spell (fly)
  sort etendu: extended spell
  sort intensifie: heightened spell
  sort jumeau: twinned spell
  sort jumele: twinned spell
  sort mineur appuye: potent cantrip
  sort mineur supplementaire: bonus cantrip
  sort prevenant: careful spell
  sort renforce: empowered spell
  sort subtil: subtle spell
  sorts de cercle: circle spells
  sorts de predilection: signature spells
  source d'inspiration: font of inspiration
  source de magie: font of magic
  surcharge magique: overchannel
  survivance: preserve life
  terre (arctique): land (arctic)
  terre (desert): land (desert)
  terre (foret): land (forest)
  terre (littoral): land (coast)
  terre (marais): land (swamp)
  terre (montagne): land (mountain)
  terre (plaine): land (grassland)
  touche a tout: jack of all trades
  traversee des enfers: hurl through hell
  vigueur fielonne: fiendish vigor
  vision du diable: devil's sight
  vision occulte: eldritch sight
  vision sorciere: witch sight
  visions embrumees: misty visions
  voix du maitre des chaines: voice of the chain master
  voleur des cinq destinees: thief of five fates
