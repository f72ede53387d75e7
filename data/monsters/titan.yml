icon: 🌋
energy: 1600
attack: 250
defense: 220
speed: 30
breath: { start: 12, max: 20, recovery: 4 }
attacks: [rocher, feu, seisme, simple]
