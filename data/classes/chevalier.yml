icon: 🤺
order: 4
energy: 1420
attack: 206
defense: 155
speed: 100
breath: { start: 17, max: 17, recovery: 3 }
attacks: [simple, rapide, lourde, benediction, repos]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 1.02], [25, 0.95], [37, 0.95], [50, 0.97], [62, 0.98], [75, 1.01], [88, 1.07], [100, 1.13], [125, 1.28], [150, 1.53]]
