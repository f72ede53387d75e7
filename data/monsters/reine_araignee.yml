icon: 🕷️
energy: 1603
attack: 250
defense: 130
speed: 240
damage: 1.52
breath: { start: 8, max: 15, recovery: 4 }
attacks: [toile, empoisonnee, griffure, morsure, mezz]
climbs: true
