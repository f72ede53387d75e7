icon: 🕷️
energy: 520
attack: 210
defense: 100
speed: 200
damage: 1.37
breath: { start: 6, max: 15, recovery: 3 }
attacks: [morsure, empoisonnee, toile]
climbs: true
