place-open = 🌾 À découvert
place-cover = 🌳 À l'abri
place-rampart = 🏰 Sur le rempart
ground-rampart = un rempart
ground-cover = de grands arbres
ground-rocks = des rochers, qui ne cachent personne
mode-field = 🏰 Duel sur le terrain
    .stakes = Avec sorts, abris et remparts.
field-unseen = 🫥 Invisible : { $names }
field-countdown = 👁️ L'invisibilité tombe { $rounds ->
        [one] à la fin de cette manche
       *[other] dans { $rounds } manches
    }.
field-fallen = 💀 À terre : { $names }
field-spoiled = 🚫 Ne rapportera rien
field-concealed = { $entrant } · jauges cachées
field-prompt-concealed = ▶️ À toi, { $name } !
menu-spells = Lancer un sort
withheld-exploit = 🚫 Un monstre abattu d'un rempart où il ne pouvait pas te suivre ne rapporte rien. Descends l'affronter.
why-fall = 🏰 Chute

## Why an action can't be taken

hindrance-incapacitated = Tu ne peux pas agir. Purge te libère sans te coûter ton tour.
hindrance-rooted = Tu ne peux pas bouger. Attaque à distance, ou attends.
hindrance-recharging = Ce sort se recharge encore { $rounds } { $rounds ->
        [one] manche.
       *[other] manches.
    }
hindrance-breathless = Il te manque du souffle pour ce sort. Un coup d'arme n'en coûte pas.
hindrance-unmet = Ce sort ne peut pas servir maintenant. `/discipline` dit ce qu'il demande.
hindrance-invisible = Ta cible est invisible. Attends qu'elle se montre.
hindrance-covered = Les arbres te cachent ta cible. Il faut être du même côté pour tirer.
hindrance-other-level = Ta cible n'est pas à ta hauteur. Prends l'escalier, ou attaque à distance.

## The log

event-preparing = ⏳ { $name } prépare { $source }…
event-interrupted = ✋ { $name } doit renoncer à { $source }, et garde son souffle.
event-out-of-reach = { $icon } { $source } échoue : { $name } n'a plus sa cible à portée.
event-free-strike = ❗ { $name } profite d'un dos tourné.
event-fell = { $icon } { $source } fait tomber { $name } du rempart !
event-dislodged = { $icon } { $source } chasse { $name } de son abri.
event-revived = 🕊️ { $name } se relève !
event-unseen = 🫥 Personne ne voit ce que fait { $name }.
event-revealed = 👁️ { $name } ne peut plus se cacher !
event-double-strike = ⏩ { $name } enchaîne un second coup.
event-shrugged = { $status } : { $name } tient bon.
event-spoiled = 🚫 { $name } ne peut pas riposter, et ne rapportera rien.
event-regenerated = 💚 Hors combat, { $name } regagne **{ $amount }** ⚡
event-immune = { $status } : { $name } y résiste encore.

## What every fighter can do

attack-attente = Attendre
    .help = Tu laisses passer ton tour.
    .used = { $name } attend.
attack-vers_rempart = Monter
    .help = Tu prends l'escalier du rempart.
    .used = { $name } monte sur le rempart.
attack-vers_abri = S'abriter
    .help = Tu passes derrière les arbres.
    .used = { $name } passe derrière les arbres.
attack-vers_decouvert = À découvert
    .help = Tu quittes ton abri ou ton rempart.
    .used = { $name } revient à découvert.
attack-tir = Tir
    .help = Un tir qui ne coûte pas de souffle.
    .used = { $name } tire.

## Controls

status-assomme = Étourdissement total
    .help = ni bouger ni agir.
    .gained = { $name } ne sait plus où sont ses pieds.
    .lost = 💫 { $name } perd son tour à reprendre ses esprits.
status-immobilise = Immobilisation
    .help = pas de déplacement, jusqu'au prochain coup reçu.
    .gained = Le piège se referme sur { $name }.
status-handicap = Handicap
    .help = vitesse { CHANGE($speed_left) }.
    .gained = { $name } boite.
status-sommeil = Sommeil
    .help = ni bouger ni agir, jusqu'au moindre dégât.
    .gained = { $name } s'endort.
    .lost = 💤 { $name } dort.
status-invisible = Invisibilité
    .help = personne ne peut te viser ; vitesse { CHANGE($speed_left) }.
    .gained = { $name } disparaît.
