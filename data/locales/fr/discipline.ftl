command-discipline = discipline
    .help = Guerrier, Archer ou Moine : tes sorts à la chasse

home-discipline = Discipline et sorts
discipline-own = ✅ C'est ta discipline. Tu peux en changer entre deux combats.
discipline-advised = ⭐ Conseillée pour ta classe, { $class }.
discipline-none = Ce serveur n'a pas de disciplines.
discipline-footer = Les sorts servent à la chasse et sur le terrain. Un sort à préparer part au tour suivant, sauf si un coup l'interrompt ; aussitôt si ta vitesse vaut { $times } fois celle de chaque ennemi.
button-follow = Suivre cette voie
spell-locked = 🔒 { $name } · niv. { $level }

spell-line = { $name } · { $cost } de souffle
menu-read-spell = Le détail d'un sort
