icon: 🛡️
order: 2
energy: 1720
attack: 217
defense: 180
speed: 33
breath: { start: 7, max: 20, recovery: 3 }
attacks: [simple, intense, riposte, bouclier, boost]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 1.0], [25, 0.91], [37, 0.93], [50, 0.96], [62, 0.99], [75, 1.04], [88, 1.11], [100, 1.17], [125, 1.3], [150, 1.47]]
