icon: 🐊
energy: 620
attack: 250
defense: 190
speed: 60
damage: 1.21
breath: { start: 4, max: 12, recovery: 3 }
attacks: [morsure, lourde]
