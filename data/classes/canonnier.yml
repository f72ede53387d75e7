icon: 🔫
order: 3
energy: 1407
attack: 260
defense: 116
speed: 196
breath: { start: 6, max: 12, recovery: 4 }
attacks: [rapide, sabotage, boomerang, canon, intense]
