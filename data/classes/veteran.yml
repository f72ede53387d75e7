icon: 🔱
order: 6
energy: 1797
attack: 225
defense: 130
speed: 200
breath: { start: 3, max: 12, recovery: 5 }
attacks: [rapide, energique, chargee, percante, concentration]
