icon: 🔱
order: 6
energy: 1315
attack: 296
defense: 156
speed: 163
breath: { start: 2, max: 12, recovery: 5 }
attacks: [rapide, energique, chargee, percante, concentration]
