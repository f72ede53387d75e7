## Challenges

mode-ranked = ⚔️ Duel classé
    .stakes = La victoire rapporte de la gloire ✨, et l'énergie perdue n'est pas rendue.
mode-friendly = 🤝 Duel amical
    .stakes = Ni gloire ni énergie en jeu.
mode-levelled = ⚖️ Duel à armes égales
    .stakes = Même niveau pour les deux, sans équipement, talents ni bonus. Ni gloire ni énergie en jeu.
stakes-paid = Chacun gagne de l'expérience et des gemmes.
stakes-limit = Au-delà de { $count } duels par jour contre la même personne, presque plus rien.
stakes-unpaid =
    Vos { $count } duels récompensés du jour sont joués : celui-ci ne rapporte { $glory ->
        [0] rien.
       *[other] que { $glory } ✨ au vainqueur.
    }
entrant = { $icon } { $name } · { $class } niv. { $level }
challenge-open = { $host } cherche un adversaire. Qui relève le défi ?
challenge-aimed = { $host } défie { $guest } !
challenge-tired = ⚠️ { $name } n'a que { PERCENT($share) } de son énergie.
challenge-clock = ⏳ Le défi expire { $when }.
challenge-withdrawn = { $host } a retiré son défi.
challenge-declined = { $guest } a décliné le défi de { $host }.
challenge-lapsed = Le défi de { $host } est resté sans réponse. `/combat` en lance un autre.
rematch-met = Ton adversaire voulait déjà sa revanche : le duel commence !
button-accept = Accepter
button-decline = Refuser

## The board

duel-title = { $mode } · Tour { $turn }/{ $limit }
duel-over = { $mode } · Terminé
duel-frenzy = 🔥 Le duel s'emballe : attaques { SIGNED($boost) }
duel-prompt = ▶️ À toi, { $name } ! Tu as { $breath } 🌬️
duel-clock = ⏳ Forfait { $when }.
duel-moved = ⬇️ Ce duel continue dans un autre message.
duel-voided-unshown = Le duel entre { $host } et { $guest } n'a pas pu s'afficher. Il est annulé, et personne n'y perd rien.
duel-voided-data = Les règles ont changé pendant le duel entre { $host } et { $guest }. Il est annulé, et personne n'y perd rien.
fighter-gauges =
    { $gauge }
    ⚡ **{ $energy }**/{ $max_energy } · 🌬️ **{ $breath }**/{ $max_breath } · 🫁 +{ $recovery }
    🗡️ { $attack } · 🛡️ { $defense } · 🚀 { $speed }
button-attack = { $name } · { $cost } 🌬️
button-attack-winded = { $name } · { $cost } 🌬️ ({ PERCENT($chance) })
button-attack-spent = { $name } (sans effet)
button-why = Pourquoi ?
button-forfeit = Abandonner
button-rematch = Revanche
ping-begins = ⚔️ En garde ! { $first } ouvre le duel contre { $second }.
ping-hurry = ⏳ { $player }, plus que { $seconds } secondes pour jouer !

## The end

verdict-won = 🏆 { $name } remporte le duel !
verdict-double = 🤝 Égalité : les deux tombent en même temps.
verdict-limit = 🤝 Égalité : personne n'a cédé avant le dernier tour.
reward = { $name } : { $gains }
gain-glory = +{ $amount } ✨
gain-gems = +{ $amount } 💎
gain-experience = +{ $amount } XP
gain-level = 🎉 niveau { $level } !
duel-voided-admin = Un admin a annulé le duel entre { $host } et { $guest }. Personne n'y perd rien.
gain-league = { $icon } ligue { $league } !
announce-league = { $icon } { $player } entre en ligue **{ $league }** !

## Against the computer

mode-ghost = 👻 Arène
mode-practice = 🤖 Entraînement moyen
    .easy = 🤖 Entraînement facile
    .hard = 🤖 Entraînement difficile
name-computer = {"**"}Ordinateur**
name-ghost = {"**"}Fantôme de { $name }**
duel-abandoned = ⌛ Ton dernier duel est resté { $minutes } minutes sans toi : tu l'as perdu par forfait.
refusal-sparring = Tu es en plein duel contre l'ordinateur. Termine-le d'abord : `/combat` le réaffiche.
    .other = { $name } affronte l'ordinateur. Réessaie dans un instant.
refusal-no-ghost = L'arène t'oppose au fantôme d'un autre membre, et personne d'autre n'a encore le niveau { $level } ici. En attendant, essaie `/entrainement`.
