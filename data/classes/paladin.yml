icon: ⚜️
order: 5
energy: 1555
attack: 194
defense: 155
speed: 50
breath: { start: 17, max: 25, recovery: 3 }
attacks: [simple, belier, ultime, bouclier, divine]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 1.0], [25, 0.95], [37, 0.97], [50, 1.0], [62, 1.04], [75, 1.14], [88, 1.19], [100, 1.24], [125, 1.4], [150, 1.63]]
