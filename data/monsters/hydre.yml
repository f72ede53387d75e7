icon: 🐍
energy: 1998
attack: 240
defense: 140
speed: 110
damage: 1.60
breath: { start: 8, max: 15, recovery: 4 }
attacks: [morsure, acide, coup_de_queue]
climbs: true
