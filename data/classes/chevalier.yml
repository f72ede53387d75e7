icon: 🤺
order: 4
energy: 1420
attack: 206
defense: 155
speed: 100
breath: { start: 17, max: 17, recovery: 3 }
attacks: [simple, rapide, lourde, benediction, repos]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 1.01], [25, 0.95], [37, 0.95], [50, 0.97], [62, 1.01], [75, 1.1], [88, 1.16], [100, 1.22], [125, 1.36], [150, 1.58]]
