icon: 🧻
energy: 700
attack: 210
defense: 110
speed: 40
damage: 1.57
breath: { start: 6, max: 14, recovery: 3 }
attacks: [morsure, mauvais_oeil, toile]
climbs: true
