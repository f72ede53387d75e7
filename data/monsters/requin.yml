icon: 🦈
energy: 750
attack: 260
defense: 130
speed: 200
damage: 2.38
breath: { start: 6, max: 14, recovery: 3 }
attacks: [griffure, curee, morsure]
