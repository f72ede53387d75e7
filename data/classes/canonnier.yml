icon: 🔫
order: 3
energy: 980
attack: 290
defense: 115
speed: 225
breath: { start: 6, max: 12, recovery: 4 }
attacks: [rapide, sabotage, boomerang, canon, intense]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 1.0], [25, 0.97], [37, 0.99], [50, 1.02], [62, 1.06], [75, 1.18], [88, 1.25], [100, 1.33], [125, 1.42], [150, 1.59]]
