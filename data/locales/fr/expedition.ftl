command-expedition = expedition
    .help = Descends étage après étage, et rentre à temps avec ton butin

home-expedition = Expédition
home-run-pays = 🕯️ L'expédition du jour t'attend
home-run-waits = 🕯️ Ton expédition t'attend entre deux étages
refusal-run-level = Les expéditions s'ouvrent au niveau { $needed }. Quelques `/chasse` t'y mèneront.

run-title = 🕯️ Expédition
run-title-cleared = 🕯️ Étage { $floor } franchi
run-terms = Tout le monde combat au niveau { $level }, avec sa classe seulement. Une faveur par étage, aucun soin entre deux. Une seule expédition rapporte par jour. Rentre à temps : une chute, ou un combat laissé en plan, ne laisse que { PERCENT($kept) } du butin.
run-unpaid = Tu as déjà eu le butin du jour. Le prochain : { $when }. Tu peux redescendre pour le classement.
run-energy = { $gauge } { PERCENT($share) } d'énergie
run-loot = 🎒 Butin : { $experience } XP · { $gems } 💎{ $items ->
        [0] {""}
       *[other] {" "}· { COUNT($items, "objet", "objets") }
    }. Une chute en laisse { PERCENT($kept) }.
run-boons = Faveurs : { $boons }
run-waits = Sans nouvelles, ton expédition rentre d'elle-même { $when }.
boon-pick = Choisis une faveur :
door-pack = 🚪 **Meute** : { $foes }
door-elite = ⭐ **Élite** : { $foes }
door-loot = +{ $gems } 💎
button-descend-pack = Descendre : meute
button-descend-elite = Descendre : élite
button-go-home = Rentrer
button-depths = Classement

run-came-home = 🎒 Dernière expédition : retour après { COUNT($depth, "étage", "étages") }.
run-fell = 💀 Dernière expédition : chute après { COUNT($depth, "étage", "étages") }.
run-overdue = 🎒 Ton expédition est rentrée d'elle-même, après { COUNT($depth, "étage", "étages") }.

depths-title = 🏅 Expéditions de la semaine
depths-line = { $place }. { $name } · étage { $depth }
depths-empty = Personne n'a encore franchi d'étage.
depths-own = Ta place : { $place }, avec l'étage { $depth }.
depths-end = Les étages sont les mêmes pour tout le serveur. Ils changent { $when }.
