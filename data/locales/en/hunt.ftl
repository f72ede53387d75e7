command-chasse = hunt
    .help = Go and hunt monsters, or resume your hunt
command-chasse-zone = zone
    .help = Where to hunt; by default, the farthest zone open to you
command-chasse-groupe = party
    .help = Gather up to four players in this channel

home-zones = Hunting grounds
refusal-unknown-zone = { $typed } is not a zone. Pick from: { $zones }.
refusal-zone-locked = This zone opens at level { $needed }. Meanwhile, `/hunt` takes you to another.
refusal-party-full = This party is full. Start your own with `/hunt party`.
refusal-host-only = Only whoever started this hunt can do that.

zones-title = 🗺️ Hunting grounds
zone-kind-wild = monsters, elites and loot
zone-kind-lair = experience, and no loot
zone-kind-boss = a boss and its unique item
menu-hunt-alone = Hunt alone
menu-hunt-together = Gather a party
zone-kind-beaten = boss beaten today: takes a trail
zone-unbeaten = boss
zone-beaten = 🐾 1 trail
trails-held = 🐾 Trails, to meet a beaten boss again: { $held }
day-left = ☀️ Full pay: about { $minutes } more minutes of hunting
day-spent = 🌙 Less XP and fewer gems. Full pay is back { $when }.
refusal-no-trail = You have already beaten this boss today. It is back { $when }, or sooner if a hunt finds a trail.
ping-departure = 🏹 { $members }, the hunt begins! **Auto** stays on until there is danger, or until you press it again.
