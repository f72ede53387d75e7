icon: 🔫
order: 3
energy: 965
attack: 305
defense: 110
speed: 225
breath: { start: 6, max: 12, recovery: 4 }
attacks: [rapide, sabotage, boomerang, canon, intense]
handling: [[8, 1], [25, 0.96], [60, 1.032], [100, 1.148]]
