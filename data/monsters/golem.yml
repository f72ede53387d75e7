icon: 🗿
energy: 620
attack: 190
defense: 300
speed: 20
damage: 1.25
breath: { start: 9, max: 14, recovery: 3 }
attacks: [simple, rocher, seisme]
