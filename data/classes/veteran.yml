icon: 🔱
order: 6
energy: 1030
attack: 239
defense: 155
speed: 220
breath: { start: 2, max: 12, recovery: 5 }
attacks: [rapide, energique, chargee, percante, concentration]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 0.99], [25, 0.98], [37, 0.98], [50, 0.98], [62, 1.01], [75, 1.05], [88, 1.09], [100, 1.13], [125, 1.22], [150, 1.38]]
