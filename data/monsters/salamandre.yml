icon: 🦎
energy: 540
attack: 260
defense: 120
speed: 170
damage: 1.46
breath: { start: 8, max: 15, recovery: 3 }
attacks: [morsure, feu, concentration]
