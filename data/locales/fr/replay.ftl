command-revoir = revoir
    .help = Tes derniers combats, tour par tour

replays-empty = Tu n'as pas de combat récent à revoir.
replays-line = `{ $number }` { $icon } contre { $rival }, { $when }
replays-footer = Les duels entre joueurs sont gardés { $duels } jours, les autres combats { $others }.
replay-title = { $fight } · { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
replay-turn = Tour { $turn }/{ $last }
replay-axis = Énergie, tour après tour
menu-replays = Revoir un combat
menu-turns = Aller à un tour
button-turn-by-turn = Tour par tour
refusal-replay-gone = Ce combat ne peut pas être revu : il est trop ancien, ou n'est pas allé à son terme. `/revoir` liste les tiens.

replays-duels = Mes duels
replays-hunts = Mes chasses
replay-sides = { $own } contre { $others }
button-summary = Résumé
card-won = Victoire
card-lost = Retour bredouille
card-drawn = Égalité
card-party = Le groupe
card-monsters = Les monstres
