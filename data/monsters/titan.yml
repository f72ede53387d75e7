icon: 🌋
energy: 1828
attack: 250
defense: 220
speed: 30
damage: 0.86
breath: { start: 12, max: 20, recovery: 4 }
attacks: [feu, seisme, simple]
