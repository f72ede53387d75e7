icon: 👺
energy: 480
attack: 210
defense: 100
speed: 260
damage: 1.46
breath: { start: 4, max: 10, recovery: 3 }
attacks: [rapide, sabotage, vol_de_souffle, piege]
climbs: true
