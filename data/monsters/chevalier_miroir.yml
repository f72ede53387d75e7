icon: 🪞
energy: 2903
attack: 240
defense: 190
speed: 150
damage: 2.62
breath: { start: 8, max: 15, recovery: 4 }
attacks: [simple, riposte, percante]
climbs: true
