icon: ⚜️
order: 5
energy: 1555
attack: 194
defense: 155
speed: 50
breath: { start: 17, max: 25, recovery: 3 }
attacks: [simple, belier, ultime, bouclier, divine]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 1.0], [25, 0.95], [37, 0.97], [50, 1.0], [62, 1.01], [75, 1.05], [88, 1.1], [100, 1.15], [125, 1.32], [150, 1.58]]
