icon: 🔫
order: 3
energy: 1414
attack: 290
defense: 132
speed: 170
breath: { start: 6, max: 12, recovery: 4 }
attacks: [rapide, sabotage, boomerang, canon, intense]
