# The features of the barbarian, fighter, monk, paladin, ranger and rogue, and those that classes share.
Rage:
  about: "Une fureur à nourrir à chacun de vos tours suivants : en attaquant un ennemi, en lui imposant un jet de sauvegarde, ou par Prolonger la rage. Hors combat, on considère que vous l’entretenez."
Danger Sense:
  about: Vous réagissez tôt à un piège, un sort ou tout autre danger.
Primal Knowledge:
  name: Savoir primal
  about: En rage, cinq compétences peuvent s’appuyer sur votre Force. Elles le font d’elles-mêmes quand vous n’y perdez rien.
Instinctive Pounce:
  name: Bond instinctif
  about: Quand votre rage commence, vous bondissez d’au plus la moitié de votre vitesse.
Brutal Strike:
  name: Frappe brutale
  about: Utilisée juste avant une attaque téméraire, elle troque l’avantage de ce jet contre de la puissance. Les coups sont proposés si vous touchez.
Improved Brutal Strike:
  name: Frappe brutale améliorée
  about: Deux coups de plus pour votre Frappe brutale. Dès le niveau 17, une même attaque peut en porter deux différents.
Persistent Rage:
  about: Votre rage n’a plus besoin d’être nourrie. Une fois entre deux repos longs, le début d’un combat peut vous rendre toutes vos rages.
Primal Champion:
  about: Votre Force et votre Constitution dépassent les limites des mortels, jusqu’à 25.
Frenzy:
  about: Quand vous êtes à la fois en rage et téméraire, votre premier coup du tour est terrible.
Mindless Rage:
  about: Votre rage consume tout charme et toute peur, et n’en laisse entrer aucun autre.
Intimidating Presence:
  about: Vos ennemis tremblent à votre vue.
Intimidating Presence (Rage):
  name: Présence intimidante (rage)
  about: Vous terrifiez vos ennemis une fois de plus, au prix d’une rage.
Action Surge:
  about: Un sursaut d’effort, une fois par tour au plus.
  left: L’action ajoutée ne peut pas être une action Magie, comme lancer un sort.
Tactical Mind:
  name: Sens tactique
  about: Vous mettez un Second souffle dans un test raté, pour 1d10 de plus. L’utilisation n’est dépensée que si cela suffit.
Tactical Shift:
  name: Décalage tactique
  about: En prenant votre Second souffle, vous vous esquivez d’au plus la moitié de votre vitesse, sans que personne puisse vous frapper.
Tactical Master:
  name: Maître tacticien
  about: Une arme dont vous avez la botte peut repousser, saper ou ralentir, au lieu de son effet habituel.
Two Extra Attacks:
  name: Double attaque supplémentaire
  about: Vous frappez plus vite que tout autre combattant.
Studied Attacks:
  name: Attaques avisées
  about: Un coup manqué vous montre où frapper ensuite.
Three Extra Attacks:
  name: Triple attaque supplémentaire
  about: Votre arme va trop vite pour l’œil.
Remarkable Athlete:
  about: Vous démarrez vite, et un coup décisif vous ouvre de l’espace.
Heroic Warrior:
  name: Guerrier héroïque
  about: La bataille vous exalte.
Martial Arts:
  about: L’art des poings et des armes de moine, tant que vous n’en maniez pas d’autres.
Monk's Focus:
  name: Crédo du moine
  about: L’énergie intérieure qui paie les techniques d’un moine. Chaque utilisation est un point de crédo.
Flurry of Blows:
  about: Une grêle de coups rapides, sur une cible ou plusieurs.
  left: Chacun peut servir à agripper ou à bousculer à la place.
Martial Arts (Grapple or Shove):
  name: Arts martiaux (agripper ou bousculer)
  about: Votre frappe en action bonus saisit ou bouscule, au lieu d’infliger des dégâts.
Patient Defense:
  about: Vous vous dégagez sans rien dépenser, ou vous vous gardez en plus pour un point de crédo.
Step of the Wind:
  about: Vous courez sans rien dépenser. Pour un point de crédo, nul ne peut vous arrêter, et vous sautez deux fois plus loin ce tour-ci.
Unarmored Movement:
  about: Vous avez le pied léger.
Uncanny Metabolism:
  name: Métabolisme surnaturel
  about: Une fois entre deux repos longs, le début d’un combat peut ranimer votre corps et votre crédo.
Deflect Attacks:
  name: Déviation d’assaut
  about: Vous détournez un coup ou un tir.
Deflect Attacks (Redirect):
  name: Déviation d’assaut (renvoi)
  about: Vous renvoyez la force d’une attaque que vous venez d’arrêter tout à fait. La proposition vise l’attaquant. Pour un autre, utilisez-la par son nom et choisissez le type de dégâts de l’attaque.
Empowered Strikes:
  name: Frappes renforcées
  about: Vos poings infligent des dégâts de force. Utiliser ceci leur rend leur type habituel, ou l’inverse.
Acrobatic Movement:
  name: Déplacement acrobatique
  about: Vous courez sur les murs et sur l’eau, le temps de votre déplacement.
  left: L’eau ne vous ralentit pas. Vous tombez ou coulez si vous vous arrêtez sur un mur ou un liquide.
Heightened Focus:
  name: Crédo accru
  about: Votre déluge compte un troisième coup, votre garde donne des points de vie temporaires, et Porté par le vent peut emporter un ami.
Self-Restoration:
  name: Autosubsistance
  about: Vous chassez ce qui trouble votre esprit ou votre sang. Le manque d’eau et de nourriture ne vous épuise jamais.
Deflect Energy:
  name: Parade énergétique
  about: Vous pouvez détourner une attaque de feu, de froid ou de toute autre sorte.
Disciplined Survivor:
  name: Survivant discipliné
  about: Votre discipline vous protège de tout.
Perfect Focus:
  name: Crédo parachevé
  about: Vous ne commencez jamais un combat avec moins de 4 points de crédo.
Superior Defense:
  name: Défense supérieure
  about: Vous vous endurcissez contre presque tous les maux.
Body and Mind:
  name: Corps et esprit
  about: Votre Dextérité et votre Sagesse dépassent les limites des mortels, jusqu’à 25.
Fleet Step:
  name: Foulée preste
  about: Un Porté par le vent qui suit aussitôt une autre action bonus, sans en prendre une lui-même.
Lay on Hands (Cure):
  about: Votre contact extrait un poison. Une seule action bonus suffit pour cela et pour les soins.
Blessed Warrior:
  name: Combattant béni
  about: Vous avez appris des prières au lieu d’un style de combat. Vous pouvez en changer une à chaque niveau de paladin.
Paladin's Smite:
  name: Châtiment de paladin
  about: Châtiment divin est toujours prêt, et sa première incantation après un repos long ne prend pas d’emplacement.
Faithful Steed:
  name: Fidèle destrier
  about: Votre sort de monture est toujours prêt, et sa première incantation après un repos long ne prend pas d’emplacement.
Abjure Foes:
  name: Abjuration d’ennemis
  about: Vous brandissez votre arme ou votre symbole sacré, et vos ennemis vacillent d’effroi.
Radiant Strikes:
  name: Frappes radiantes
  about: Une lumière sacrée s’attache à votre lame et à vos poings.
Restoring Touch:
  name: Contact restaurateur
  about: Votre contact lève un mal. Une seule action bonus suffit pour plusieurs et pour les soins, chacun étant payé.
Aura Expansion:
  name: Expansion d’aura
  about: Vos auras portent trois fois plus loin.
Sacred Weapon:
  about: Quand vous attaquez, une arme de corps à corps s’emplit de lumière dans votre main, jusqu’à ce que vous la posiez. Arme sacrée (éclat) rend à ses dégâts leur type habituel, ou l’inverse.
Smite of Protection:
  name: Châtiment de protection
  about: Votre châtiment étend un bouclier de lumière sur tous ceux de votre aura.
  left: "C’est un abri partiel : retirez-le à quiconque est déjà abrité par autre chose."
Holy Nimbus:
  about: Votre aura resplendit de la vraie lumière du soleil.
  left: Toute l’aura est en lumière vive, ce que la carte ne montre pas.
Holy Nimbus (Restore):
  name: Nimbe sacré (récupération)
  about: Vous sacrifiez un emplacement de niveau 5, et pouvez resplendir de nouveau.
Favored Enemy:
  about: Marque du chasseur est toujours prêt, et chacune de ces utilisations le lance sans emplacement.
Deft Explorer:
  name: Fin explorateur
  about: La route a affûté une de vos compétences, et vous a appris de nouvelles langues.
Druidic Warrior:
  name: Combattant druidique
  about: Vous avez appris un peu de magie druidique au lieu d’un style de combat. Vous pouvez changer un sort mineur à chaque niveau de rôdeur.
Roving:
  name: Arpenteur
  about: Ni terrain, ni falaise, ni rivière ne vous retient.
Tireless:
  name: Infatigable
  about: La nature vous prête son endurance, et une courte halte suffit à alléger votre fatigue.
Relentless Hunter:
  name: Chasseur implacable
  about: Aucune blessure ne vous fait perdre votre proie.
Nature's Veil:
  name: Voile de la nature
  about: Les esprits du lieu vous cachent un instant.
Precise Hunter:
  name: Chasseur précis
  about: Vous manquez rarement ce que vous avez marqué.
Feral Senses:
  about: Vous n’avez pas besoin de vos yeux pour savoir ce qui est proche.
Foe Slayer:
  about: Votre Marque du chasseur mord plus fort, avec un d10.
Hunter's Lore:
  name: Savoir du chasseur
  about: Vous connaissez les immunités, résistances et vulnérabilités de ce qui porte votre Marque du chasseur.
Hunter's Prey:
  name: Proie du chasseur
  about: Votre manière d’abattre une proie, que vous pouvez échanger contre l’autre après tout repos.
Horde Breaker:
  about: Vous fauchez les ennemis qui se tiennent serrés.
  left: L’attaque ajoutée se fait avec la même arme, contre une créature à 1,50 m d’une cible, et que vous n’avez pas attaquée ce tour-ci.
Defensive Tactics:
  name: Tactiques défensives
  about: Votre manière de rester en vie, que vous pouvez échanger contre l’autre après tout repos.
Superior Hunter's Prey:
  name: Proie du chasseur supérieure
  about: Quand vous blessez votre proie marquée, les dégâts de la marque peuvent sauter sur une créature à 9 m d’elle. Utilisez ceci sur elle.
Superior Hunter's Defense:
  name: Défense supérieure du chasseur
  about: Vous vous cuirassez contre ce qui vient de vous blesser.
  left: Si vous résistiez déjà à ces dégâts, ceci ne les divise pas une seconde fois.
Thieves' Cant:
  about: Vous avez appris le jargon de la pègre, et une autre langue en plus.
Steady Aim:
  name: Visée stable
  about: Vous restez immobile tout un tour pour ajuster une attaque.
Cunning Strike:
  name: Frappe malicieuse
  about: "Vous cédez des dés d’Attaque sournoise contre une ruse : un dé pour empoisonner, renverser ou vous replier. Chacune est proposée quand vous touchez. Les utilisations ne font que compter les dés cédés sur un même coup."
Improved Cunning Strike:
  name: Frappe malicieuse améliorée
  about: Une même Attaque sournoise peut porter deux ruses, chacune étant payée.
Devious Strikes:
  name: Frappes vicieuses
  about: "Trois ruses de plus pour votre Frappe malicieuse : deux dés pour hébéter, trois pour aveugler, six pour assommer."
Fast Hands:
  about: En un instant, vous videz une poche, travaillez une serrure ou un piège avec des outils de voleur, ou utilisez un objet, même magique.
Second-Story Work:
  about: Vous grimpez aussi vite que vous marchez, et pouvez mesurer vos sauts à votre Dextérité plutôt qu’à votre Force.
Supreme Sneak:
  about: Pour un dé de votre Frappe malicieuse, une attaque vous laisse caché si vous finissez le tour derrière un bon abri.
Use Magic Device:
  about: Vous tirez d’un objet magique plus que son créateur ne l’avait prévu.
  left: "Quand vous dépensez des charges, lancez un d6 : sur un 6, vous les gardez. Vous lisez tout parchemin de sort avec l’Intelligence : au-delà du niveau 1, il faut un test d’Arcanes contre 10 + le niveau du sort, et un échec détruit le parchemin."
Expertise:
  name: Expertise
  about: Votre bonus de maîtrise compte double dans les compétences choisies pour cela.
Channel Divinity:
  about: La puissance d’un dieu, que d’autres aptitudes dépensent.
  left: Un clerc qui est aussi paladin a les utilisations de chaque classe à part, pour les aptitudes de celle-ci. Comptez la seconde réserve à la main.
