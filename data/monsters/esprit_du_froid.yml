icon: 🥶
energy: 460
attack: 240
defense: 140
speed: 210
damage: 1.92
breath: { start: 6, max: 14, recovery: 3 }
attacks: [souffle_glace, fleche, invisibilite]
powers: [givre]
