icon: ⚔️
order: 1
energy: 1370
attack: 257
defense: 155
speed: 100
breath: { start: 7, max: 15, recovery: 4 }
attacks: [simple, percante, puissante, chargee, protection]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 1.0], [25, 0.98], [37, 1.0], [50, 1.02], [62, 1.07], [75, 1.17], [88, 1.23], [100, 1.27], [125, 1.42], [150, 1.65]]
