icon: 🔱
order: 6
energy: 1030
attack: 239
defense: 155
speed: 220
breath: { start: 2, max: 12, recovery: 5 }
attacks: [rapide, energique, chargee, percante, concentration]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 0.99], [25, 0.98], [37, 0.97], [50, 0.97], [62, 1.0], [75, 1.03], [88, 1.07], [100, 1.11], [125, 1.2], [150, 1.36]]
