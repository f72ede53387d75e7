icon: 🥚
energy: 100
attack: 120
defense: 100
speed: 10
damage: 1.0
breath: { start: 6, max: 14, recovery: 3 }
attacks: [feu]
