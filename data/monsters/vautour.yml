icon: 🦅
energy: 470
attack: 240
defense: 100
speed: 260
damage: 1.48
breath: { start: 6, max: 14, recovery: 3 }
attacks: [griffure, curee, morsure]
climbs: true
