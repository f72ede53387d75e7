icon: 🕷️
energy: 520
attack: 210
defense: 100
speed: 200
breath: { start: 6, max: 15, recovery: 3 }
attacks: [morsure, empoisonnee, toile]
climbs: true
