icon: 🔫
order: 3
energy: 1209
attack: 284
defense: 145
speed: 206
breath: { start: 6, max: 12, recovery: 4 }
attacks: [rapide, sabotage, boomerang, canon, intense]
