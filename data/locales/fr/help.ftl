command-aide = aide
    .help = Comment jouer

home-help = Aide
menu-topics = Un autre sujet
help-start = Bien commencer
    .text =
        Tout le jeu tient dans `/jouer`. Dans le doute, appuie sur le bouton vert : c'est la suite conseillée.

        🏹 `/chasse` te fait gagner des niveaux et de l'équipement.
        ⚔️ Dès le niveau { $level }, `/combat` défie quelqu'un pour la gloire.
        🤖 Personne en ligne ? `/entrainement` et `/arene` se jouent contre l'ordinateur.
        📣 **Montrer** publie ta carte, ton butin ou ta victoire dans le salon.
help-duels = Les duels
    .text =
        Le plus rapide commence, puis chacun joue à son tour, en { $seconds } secondes. Qui tombe à 0 ⚡ a perdu ; après le tour { $turns }, c'est un nul.

        🌬️ Chaque attaque coûte du souffle. S'il t'en manque, elle n'a que { PERCENT($chance) } de chances de partir.
        🔥 Dès le tour { $frenzy_turn }, les attaques gagnent { PERCENT($frenzy) } par tour.
        🔍 **Pourquoi ?** détaille chaque coup, et **Fiches** chaque combattant.

        Un duel se joue au niveau du plus bas. Classé, il rapporte de la gloire, et l'énergie perdue revient en { $minutes } minutes. Contre une même personne, { $paid } duels par jour sont récompensés. `/arene` rapporte { PERCENT($ghost) } de la gloire.
help-hunts = La chasse
    .text =
        Une chasse commence toujours à pleine énergie. `/chasse groupe` réunit jusqu'à quatre joueurs.

        ⏩ **Auto** joue jusqu'à { $rounds } manches de coups d'arme.
        ⚠️ Élites et boss annoncent leurs gros coups : le bouton vert y répond.
        🎁 { PERCENT($elites) } des monstres sont des élites : ce sont elles qui laissent les bons objets.
        👑 Ton premier boss de la journée rapporte { COUNT($riozs, "Rioz", "Riozs") }.
        💀 Tomber coûte { PERCENT($lost) } de l'expérience du niveau en cours, et ferme les duels { $minutes } minutes.
help-field = Le terrain
    .text =
        À la chasse et avec `/combat terrain`, ta discipline te donne des sorts, et ta place compte. Une manche, c'est un tour de chacun.

        🌳 On ne tire pas à travers les arbres.
        🏰 Le corps à corps ne passe pas d'un niveau à l'autre. Tomber du rempart coûte { PERCENT($fall) } de ton énergie.
        ❗ Quitter un corps à corps offre un coup à l'ennemi.
        💚 Après { $calm } manches sans coup, tu regagnes jusqu'à { PERCENT($most) } de ton énergie.

        Après { $limit } manches, le camp qui a fait le plus de dégâts gagne.
help-build = Progresser
    .text =
        🎭 `/classe` : en changer est libre avant le niveau { $free_below }, puis possible une fois par jour.
        🗡️ `/bonus` : ton arme et ton armure débloquent des bonus aux niveaux { $tiers }. Chacune en porte { $slots }.
        🌳 `/st` : un point de talent par niveau. Refaire une branche coûte { $gems } 💎, tout l'arbre { COUNT($riozs, "Rioz", "Riozs") }.
        🎒 `/inventaire` : porte tes meilleurs objets. `/tenues` sépare ceux du duel et de la chasse.
        💎 Tes gemmes se dépensent dans `/forge`, `/boutique` et `/marche`.

        Dans le doute, chaque page a un bouton qui choisit pour toi.
help-seasons = Ligues et saisons
    .text =
        Une saison finit le samedi à minuit. Si tu as joué un duel classé dans la semaine, ta ligue te récompense. Ensuite, chacun perd { PERCENT($share) } de sa gloire au-delà de { $above }.

        { $leagues }
    .league = { $icon } { $name }, dès { $from } ✨ : { $gems } 💎, { COUNT($riozs, "Rioz", "Riozs") }
help-goals = Quêtes, succès et raid
    .text =
        📜 `/quetes` : { $quests } par jour et une par semaine. Elles se font en solo et se paient toutes seules.
        🎖️ `/succes` : chacun donne un titre, à porter sur ta carte et dans tes duels. Ton bestiaire y est aussi.
        🚩 `/raid` : du vendredi { $hour } h au dimanche soir, un seul boss pour tout le serveur. Tu as { $attempts } assauts par jour, et ton niveau ne compte pas.
        ✉️ `/compte` : un message privé quand ton énergie revient, si tu le veux.

button-account = Mon compte
