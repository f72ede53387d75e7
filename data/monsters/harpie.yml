icon: 🪶
energy: 480
attack: 240
defense: 110
speed: 270
damage: 2.76
breath: { start: 6, max: 14, recovery: 3 }
attacks: [rapide, vol_de_souffle, griffure]
powers: [bourrasque]
climbs: true
