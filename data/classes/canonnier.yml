icon: 🔫
order: 3
energy: 1242
attack: 300
defense: 105
speed: 190
breath: { start: 6, max: 12, recovery: 4 }
attacks: [rapide, sabotage, boomerang, canon, intense]
