icon: 🔱
order: 6
energy: 1394
attack: 245
defense: 130
speed: 200
breath: { start: 4, max: 12, recovery: 5 }
attacks: [rapide, energique, chargee, percante, concentration]
