icon: 🔫
order: 3
energy: 970
attack: 295
defense: 115
speed: 225
breath: { start: 6, max: 12, recovery: 4 }
attacks: [rapide, sabotage, boomerang, canon, intense]
handling: [[8, 1], [25, 0.969], [60, 1.028], [100, 1.145]]
