icon: 🔱
order: 6
energy: 1412
attack: 225
defense: 130
speed: 200
breath: { start: 4, max: 12, recovery: 5 }
attacks: [rapide, energique, chargee, percante, concentration]
