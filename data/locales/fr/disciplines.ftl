discipline-guerrier = Guerrier
    .help = Au contact, il étourdit, balaie les groupes et fait tomber les tireurs de leur rempart.
discipline-archer = Archer
    .help = Son coup d'arme porte à distance. Il piège, disparaît et frappe le premier.
discipline-moine = Moine
    .help = Il endort un ennemi pendant qu'on s'occupe des autres, soigne et relève ses alliés.
discipline-own = ✅ C'est ta discipline. Tu peux en changer entre deux combats.
discipline-advised = ⭐ Conseillée pour ta classe, { $class }.
discipline-none = Ce serveur n'a pas de disciplines.
discipline-footer = Les sorts servent à la chasse et sur le terrain. Un sort à préparer part au tour suivant, sauf si un coup l'interrompt ; aussitôt si ta vitesse vaut { $times } fois celle de chaque ennemi.
button-discipline = Discipline
button-follow = Suivre cette discipline
spell-terms = { $cost } 🌬️ · { $preparation } · { $reach } · { $rounds ->
        [0] sans recharge
        [one] recharge : 1 manche
       *[other] recharge : { $rounds } manches
    }
spell-instant = immédiat
spell-prepared = un tour à préparer
spell-passive = toujours actif
spell-locked = 🔒 { $name } · niv. { $level }
spell-recharging = { $name } (⏳ { $rounds })
spell-barred = { $name } (impossible)
reach-self = sur soi
reach-ally = un allié en vue
reach-melee = au contact
reach-ranged = à distance

## Spells

attack-coup_de_bouclier = Coup de bouclier
    .help = Ta cible perd son prochain tour. Elle y résiste ensuite un long moment.
attack-tourbillon = Tourbillon
    .help = Les autres ennemis à la même hauteur subissent { PERCENT($sweep) } du coup.
attack-grappin = Grappin
    .help = Fait tomber ta cible de son rempart, et lui coûte jusqu'à { $pull } 🌬️.
attack-cri_de_guerre = Cri de guerre
    .help = Force { $strength } pour toi et tes alliés à la même hauteur, pendant { ROUNDS($duration_seconds) }.
attack-purge = Purge
    .help = Te libère de tous les contrôles, même en plein sommeil, sans te coûter ton tour.
attack-piege = Piège
    .help = Immobilise { ROUNDS($root_seconds) } : au corps à corps, ta cible n'atteint plus que ceux qui sont déjà à son contact. Un coup la libère.
attack-tir_handicapant = Tir handicapant
    .help = S'il touche, ralentit ta cible pendant { ROUNDS($slow_seconds) }.
attack-invisibilite = Invisibilité
    .help = Hors combat seulement. Personne ne peut te viser jusqu'à ce que tu attaques ou relances ce sort. Un camp qui reste invisible trop longtemps est considéré comme ayant fui.
attack-embuscade = Embuscade
    .help = Un coup terrible, depuis l'invisibilité seulement.
    .used = { $name } surgit de nulle part !
attack-tir_precis = Tir précis
    .help = Long à ajuster, mais dévastateur. Se prépare sans rompre l'invisibilité.
attack-chatiment = Châtiment
    .help = Un trait de lumière, que la défense arrête mal.
attack-soin = Soin
    .help = Pour toi ou un allié qui a perdu de l'énergie.
attack-mezz = Mezz
    .help = Endort ta cible { ROUNDS($sleep_seconds) }, bien moins si c'est un joueur. Le moindre dégât la réveille.
attack-mezz_de_zone = Mezz de zone
    .help = Endort ta cible { ROUNDS($sleep_seconds) }, et les autres ennemis à sa hauteur { ROUNDS($edge_seconds) }. Un joueur dort bien moins.
attack-purification = Purification
    .help = Libère un allié de tous les contrôles.
attack-resurrection = Résurrection
    .help = Relève un allié à terre, qui ne perd alors pas d'expérience.
attack-seisme = Séisme
    .help = Les autres ennemis à la même hauteur subissent { PERCENT($sweep) } du coup.
    .used = { $name } fait trembler le sol !
passive-detection = Détection
    .help = Tu vois les ennemis invisibles, sauf à travers un abri.
passive-determination = Détermination
    .help = Durée des contrôles subis { CHANGE($time_left) }.
