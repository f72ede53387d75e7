icon: 🧟
energy: 720
attack: 200
defense: 110
speed: 30
damage: 1.01
breath: { start: 3, max: 12, recovery: 3 }
attacks: [morsure, energique]
