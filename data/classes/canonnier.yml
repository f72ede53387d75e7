icon: 🔫
order: 3
energy: 1030
attack: 273
defense: 78
speed: 286
breath: { start: 6, max: 12, recovery: 4 }
attacks: [rapide, sabotage, boomerang, canon, intense]
