icon: 🔫
order: 3
energy: 980
attack: 290
defense: 115
speed: 225
breath: { start: 6, max: 12, recovery: 4 }
attacks: [rapide, sabotage, boomerang, canon, intense]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 1.0], [25, 0.97], [37, 0.97], [50, 0.98], [62, 1.04], [75, 1.16], [88, 1.23], [100, 1.3], [125, 1.39], [150, 1.56]]
