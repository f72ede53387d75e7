spell-recharging = { $name } (⏳ { $rounds })
spell-barred = { $name } (impossible)

## Challenges

mode-ranked = ⚔️ Duel classé
    .stakes = Gloire ✨ et cote en jeu ; l'énergie perdue revient peu à peu.
mode-friendly = 🤝 Duel amical
    .stakes = Ni gloire ni énergie en jeu.
mode-levelled = ⚖️ Duel à armes égales
    .stakes = Même niveau pour les deux, sans équipement, talents ni bonus. Ni gloire ni énergie en jeu.
mode-integral = 📜 Duel intégral
    .stakes = Vrais niveaux, bonus à pleine force, et le duel ne s'emballe pas : l'égalité est fréquente. Ni gloire ni énergie en jeu.
stakes-paid = Chacun gagne de l'expérience et des gemmes.
stakes-limit = Au-delà de { $count } duels par jour contre la même personne, plus rien.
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
challenge-declined = { $guest } a décliné le défi { DE($host) }.
challenge-lapsed = Le défi { DE($host) } est resté sans réponse. `/combat` en lance un autre.
button-accept = Accepter
button-decline = Refuser

## The board

duel-title = { $mode } · Tour { $turn }/{ $limit }
duel-over = { $mode } · Terminé
duel-frenzy = 🔥 Le duel s'emballe : attaques { SIGNED($boost) }
duel-prompt = ▶️ À toi, { $name } ! Souffle : { $breath } 🌬️
duel-clock = ⏳ Forfait { $when }.
duel-moved = ⬇️ Ce combat continue dans un autre message.
duel-voided-unshown = Le duel entre { $host } et { $guest } n'a pas pu s'afficher. Il est annulé, et personne n'y perd rien.
duel-voided-data = Les règles ont changé pendant le duel entre { $host } et { $guest }. Il est annulé, et personne n'y perd rien.
fight-voided-damaged = Je n'arrive plus à relire ce combat. Il est annulé, et personne n'y perd rien.
fighter-gauges =
    { $gauge }
    ⚡ Énergie **{ $energy }**/{ $max_energy }
    🌬️ Souffle **{ $breath }**/{ $max_breath }, +{ $recovery } par tour
    Attaque { $attack } · Défense { $defense } · Vitesse { $speed }
button-attack = { $name } · { $cost }
button-attack-winded = { $name } · { $cost } ({ PERCENT($chance) })
button-attack-spent = { $name } (sans effet)
button-why = Pourquoi ?
button-forfeit = Abandonner
button-rematch = Revanche
ping-hurry = ⏳ { $player }, plus que { $seconds } secondes pour jouer !

## The end

verdict-won = 🏆 { $name } remporte le duel !
verdict-double = 🤝 Égalité : les deux tombent en même temps.
verdict-limit = 🤝 Égalité : personne n'a cédé avant le dernier tour.
reward = { $name } : { $gains }
gain-glory = +{ $amount } de gloire ✨
gain-gems = +{ COUNT($amount, "gemme", "gemmes") } 💎
gain-experience = +{ $amount } XP
gain-level = 🎉 **Niveau { $level } !**
duel-voided-admin = Un admin a annulé le duel entre { $host } et { $guest }. Personne n'y perd rien.
gain-league = { $icon } **Ligue { $league } !**

## Against the computer

mode-ghost = 👻 Arène
mode-practice = 🤖 Entraînement moyen
    .easy = 🤖 Entraînement facile
    .hard = 🤖 Entraînement difficile
name-computer = {"**"}Ordinateur**
name-ghost = {"**"}Fantôme { DE($name) }**
duel-abandoned = ⌛ Ton dernier duel est resté { $minutes } minutes sans toi : tu l'as perdu par forfait.
refusal-sparring = Tu es en plein duel contre l'ordinateur. Termine-le d'abord : `/combat` le réaffiche.
    .other = { $name } affronte l'ordinateur. Réessaie dans un instant.

gain-riozs = +{ COUNT($amount, "Rioz", "Riozs") }
drop-kept = 🎁 { $piece }
drop-sold = 💰 { $piece } : sac plein, vendu { $price } 💎

hunt-title = { $zone } · Manche { $round }/{ $limit }
hunt-over = { $zone } · Terminé
foe-elite = { $name } d'élite
foe-line = { $mark }{ $icon } { $name } · { $colour } niv. { $level }
hunt-won = 🏆 Victoire !
hunt-fled = { $name } rentre les mains vides.
hunt-outlasted = ⌛ Les monstres ont eu le dessus et s'éloignent. Aucun gain pour { $name }.
hunt-died = 🤕 { $name } se relève{ $lost ->
        [0] {""}
       *[other] , avec { $lost } XP en moins
    }. Les duels rouvrent { $when }.
hunt-voided = Cette chasse a été annulée, sans rien te coûter.
hunt-abandoned = ⌛ Ta dernière chasse est restée { $minutes } minutes sans toi : tu as tenté de fuir.
withheld-farming = 🚫 Trop d'élites en peu de temps : elles ne rapportent plus rien. Le blocage se lève { $when }.
withheld-capped = Un monstre d'un niveau trop élevé n'a compté que comme un niveau { $level }.
withheld-too-easy = Une élite trop faible pour ton arme ne l'a pas entraînée.
unlock-duels = 🔓 Les duels te sont ouverts !
unlock-zone = 🔓 Nouvelle zone : { $zone }
event-fled = 🏃 { $name } s'échappe.
why-gap = 🎚️ Écart de niveau { CHANGE($value) }
menu-target = Changer de cible
button-auto = Auto
button-again = Encore
refusal-hunting = Tu es en pleine chasse. Termine-la d'abord : `/chasse` la réaffiche.
    .other = { $name } est en pleine chasse. Réessaie dans un instant.
refusal-wounded = 🤕 Tu portes encore les blessures de ta chasse. Les duels rouvrent { $when }.
    .other = 🤕 { $name } se remet d'une chasse. Réessaie { $when }.
withheld-share = Une élite ne te laisse de butin, et un boss ne te rapporte quoi que ce soit, que si tes dégâts et tes soins valent { PERCENT($share) } de son énergie.
withheld-riozs = Les Riozs des boss se gagnent une fois par jour. Les prochains { $when }.
party-title = { $zone } · Chasse en groupe
party-call = { $host } part chasser, à { $most } au plus. Qui en est ?
party-clock = ⏳ Sans départ, le groupe se défait { $when }.
party-dropped = La chasse { DE($host) } n'a pas eu lieu, ou a été annulée sans rien coûter. `/chasse groupe` en lance une autre.
party-turn-clock = ⏳ Coup d'arme auto { $when }.
button-join = Rejoindre
button-depart = Partir
button-leave = Se retirer
withheld-no-kill = Les monstres se sont retirés sans qu'aucun ne tombe : seuls ceux qu'on abat rapportent.
withheld-lair = Une tanière ne donne ni gemmes ni objets.

## The ladder

glory-why = Gloire : { $elo } pour ce résultat, avec { PERCENT($chance) } de chances de gagner, et { $start } de coup de pouce
    .ghost = , ramenés à { $glory } contre un fantôme
glory-never-lost = Une défaite ne coûte pas de gloire.

## Replays

button-replay = Revoir
duel-voided-departure = Ce duel est annulé par un départ. Personne n'y perd rien.

## The account

name-gone = Anonyme

gain-skill = { $icon } { $name } niv. { $level }
gain-bonus = 🔓 Bonus : { $name }

refusal-fighting = Tu es en plein combat dans { $channel }. Termine-le d'abord : `/combat`, là-bas, le réaffiche.
    .other = { $name } est en plein combat dans { $channel }. Réessaie quand il sera terminé.
refusal-level = Les duels s'ouvrent au niveau { $needed }, et tu es niveau { $level }. Quelques `/chasse` t'y mèneront.
    .other = Les duels s'ouvrent au niveau { $needed }, et { $name } est niveau { $level }. Défie quelqu'un d'autre en attendant.
refusal-challenge-closed = Ce défi n'est plus ouvert. Lance le tien avec `/combat`.
refusal-not-yours = Ce combat n'est pas le tien. Lance le tien avec `/combat` ou `/chasse`.
refusal-not-your-turn = Ce n'est pas ton tour : attends qu'il vienne.
refusal-turn-ending = Le temps de ce tour est écoulé. Le combat se réaffiche dans un instant.
refusal-fight-over = Ce duel est terminé. `/combat` en lance un autre.
refusal-barred = Cette action est impossible pour l'instant. Choisis-en une autre.
refusal-no-hit-yet = Il ne s'est encore rien passé. Reviens après la première action.

## Gauges and sheets

gauge-player = { $entrant } { $energy }/{ $max_energy } ⚡ · { $breath } 🌬️
gauge-monster = { $entrant } { $energy } ⚡ · { $colour } niv. { $level }
board-legend = ⚡ énergie · 🌬️ souffle, le prix des attaques
board-first-hunt = Vide l'énergie ⚡ de ton adversaire. Une attaque coûte du souffle 🌬️ ; s'il en manque, le % est sa chance de partir. **Auto** joue pour toi.
unlock-terrain = 🔓 Arbres et remparts : à la chasse, ta place compte désormais.
menu-target-state = { $energy } d'énergie · { $place }
menu-moves = Se déplacer
menu-spells-and-moves = Sort ou déplacement
menu-other-actions = Autre action
button-sheets = Fiches
button-back-to-fight = Retour
button-zones = Zones
sheet-title = 📋 Fiches{ $pages ->
        [one] {""}
       *[other] {" "}· { $page }/{ $pages }
    }
sheet-coming = ⏳ Au prochain tour : { $name }
sheet-ready = prêt à servir
sheet-bonuses = Bonus, tels qu'ils comptent ici
sheet-powers = Pouvoirs
sheet-attacks = Attaques et prix en souffle
menu-sheets = Une autre fiche

## Giving up

forfeit-title = 🏳️ Abandonner ?
forfeit-cost = Tu perds le duel, sans aucune récompense.
    .ranked = Tu perds le duel et toute ton énergie, sans aucune récompense.
forfeit-clock = Pour continuer, ignore ce message : le temps du tour s'écoule toujours.
forfeit-done = 🏳️ Tu as abandonné le duel.
hunt-died-before-duels = 🤕 { $name } se relève, { $lost ->
        [0] sans rien perdre
       *[other] avec { $lost } XP en moins
    }.

## Level sync and the rating

challenge-player = { $entrant } · { $league } cote { $rating }
challenge-synced = ⚖️ Niveau, talents et équipement s'alignent sur le plus bas des deux.
    .at = ⚖️ Au niveau { $level } : talents et équipement s'alignent sur le plus bas.
sheet-synced = ⚖️ Niveau { $level } hors de ce duel
gain-rating = cote { $rating } (+{ $change })
    .down = cote { $rating } (−{ $change })
glory-sure = Pas de gloire : avec { PERCENT($chance) } de chances de gagner, c'était joué d'avance.
name-house-ghost = {"**"}Fantôme de l'arène**
refusal-tired = Un duel classé demande { PERCENT($share) } de ton énergie : tu les auras { $when }. Un duel amical n'en demande pas.
    .other = Un duel classé demande { PERCENT($share) } d'énergie, et { $name } les aura { $when }. Un duel amical n'en demande pas.
glory-given-up = , ramenés à { $glory } pour un duel vite abandonné

## Announced moves

threat-aimed = ⚠️ **{ $blow }** va frapper { $mark } !
threat-coming = ⚠️ **{ $blow }** va frapper !
threat-waits = ⚠️ **{ $blow }** punira le moindre coup !
threat-safe = ✅ Tu n'as plus à craindre **{ $blow }**.
threat-opening = 🔓 { $name } baisse sa garde : frappe fort !
answer-guard = 🛡️ Pare ce coup : { $actions }.
answer-guard-ally = 🛡️ Pare ce coup pour { $mark } : { $actions }.
answer-cover = 🌳 Mets les arbres entre vous : { $actions }.
answer-interrupt = ✋ Pour l'interrompre, il faut frapper pour { $breath } 🌬️ : { $actions }.
answer-interrupt-together = ✋ Pour l'interrompre, frappez ensemble pour { $breath } 🌬️ : { $actions }.
answer-interrupt-missed = ✋ Il faudrait frapper pour { $breath } 🌬️, et aucun de tes coups ne le peut.
answer-kill = 🎯 Abats { $name } { $rounds ->
        [one] dès cette manche
       *[other] en { $rounds } manches
    }.
answer-hold-back = ⏸️ Ne frappe pas { $name } : { $actions }.
gauge-phase = phase { $phase }/{ $phases }
sheet-announced = Coups annoncés

## Trails, the day's pay, parties and floors

trail-found = 🐾 Une piste de boss ! Tu en as { $held }.
trail-needed = 🐾 Retrouver ce boss aujourd'hui coûte une piste. Tu en as { $held }.
trail-taken = 🐾 Cette chasse te coûte une piste.
trail-party = 🐾 Qui a déjà vaincu ce boss aujourd'hui y laisse une piste.
trail-lacking = 🐾 Retrouver ce boss aujourd'hui demande une piste, qui se trouve à la chasse.
withheld-diminished = 🌙 Longue journée : { PERCENT($share) } de l'XP et des gemmes. Le plein rendement revient { $when }.
again-moves-on = 🔁 **Encore** change de zone : { $zone }
party-bonus = Chaque allié ajoute { PERCENT($bonus) } d'XP et de gemmes.
party-bonus-paid = 👥 Dont { SIGNED($bonus) } pour la chasse en groupe
unlock-expeditions = 🔓 `/expedition` t'est ouverte !
floor-title = 🕯️ Étage { $floor }
floor-lost = 💀 L'expédition s'arrête ici.
floor-voided = Ce combat a été annulé. Ton expédition reprend devant les mêmes portes.
button-onward = Continuer

progress-quest = { $icon } { $quest } · { $done }/{ $of }
progress-quest-done = ✅ { $quest } : **+{ $gems } 💎**
progress-streak = 🔥 Série de { COUNT($days, "jour", "jours") } !
progress-achievement = 🎖️ Succès : **{ $title }**
    .several = 🎖️ **{ $count } nouveaux succès** : `/succes`
progress-raid = { $gauge } { PERCENT($share) } restants au boss du serveur
    .fallen = 🎉 Le boss du serveur est tombé !
progress-short-done = ✅ Quête +{ $gems } 💎
progress-short = Quête { $icon } { $done }/{ $of }
