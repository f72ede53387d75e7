icon: 🌋
order: 4
min_level: 20
distance: 4
monsters: [golem, salamandre, troll, spectre]
