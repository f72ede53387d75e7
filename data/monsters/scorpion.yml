icon: 🦂
energy: 560
attack: 230
defense: 200
speed: 120
damage: 1.14
breath: { start: 6, max: 14, recovery: 3 }
attacks: [morsure, coup_de_queue]
powers: [venimeux]
