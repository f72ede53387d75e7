icon: 🐺
energy: 520
attack: 220
defense: 110
speed: 230
damage: 1.29
breath: { start: 4, max: 10, recovery: 3 }
attacks: [morsure, griffure, rugissement]
climbs: true
