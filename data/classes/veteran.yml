icon: 🔱
order: 6
energy: 1025
attack: 235
defense: 155
speed: 220
breath: { start: 2, max: 12, recovery: 5 }
attacks: [rapide, energique, chargee, percante, concentration]
handling: [[8, 1], [25, 0.968], [60, 0.968], [100, 0.955]]
