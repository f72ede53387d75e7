command-expedition = expedition
    .help = Go down floor after floor, and come home in time with your loot

home-expedition = Expedition
home-run-pays = 🕯️ Today's expedition is waiting
home-run-waits = 🕯️ Your expedition is waiting between two floors
refusal-run-level = Expeditions open at level { $needed }. A few hunts (`/hunt`) will get you there.

run-title = 🕯️ Expedition
run-title-cleared = 🕯️ Floor { $floor } cleared
run-terms = Everyone fights at level { $level }, with their class alone. One boon a floor, and no healing in between. One expedition a day pays. Go home in time: a fall, or a fight left unfinished, leaves only { PERCENT($kept) } of the loot.
run-unpaid = You have had today's loot. The next comes { $when }. You can go down again for the ladder.
run-energy = { $gauge } { PERCENT($share) } energy
run-loot = 🎒 Loot: { $experience } XP · { $gems } 💎{ $items ->
        [0] {""}
       *[other] {" "}· { COUNT($items, "item", "items") }
    }. A fall leaves { PERCENT($kept) } of it.
run-boons = Boons: { $boons }
run-waits = Left alone, your expedition goes home by itself { $when }.
boon-pick = Pick a boon:
door-pack = 🚪 **Pack**: { $foes }
door-elite = ⭐ **Elite**: { $foes }
door-loot = +{ $gems } 💎
button-descend-pack = Go down: pack
button-descend-elite = Go down: elite
button-go-home = Go home
button-depths = Ladder

run-came-home = 🎒 Last expedition: home after { COUNT($depth, "floor", "floors") }.
run-fell = 💀 Last expedition: a fall after { COUNT($depth, "floor", "floors") }.
run-overdue = 🎒 Your expedition came home by itself, after { COUNT($depth, "floor", "floors") }.

depths-title = 🏅 This week's expeditions
depths-line = { $place }. { $name } · floor { $depth }
depths-empty = Nobody has cleared a floor yet.
depths-own = Your place: { $place }, with floor { $depth }.
depths-end = The floors are the same for the whole server. They change { $when }.
