icon: 🔫
order: 3
energy: 940
attack: 340
defense: 90
speed: 280
breath: { start: 6, max: 12, recovery: 4 }
attacks: [rapide, sabotage, boomerang, canon, intense]
