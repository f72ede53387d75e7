icon: 🔱
order: 6
energy: 985
attack: 234
defense: 234
speed: 234
breath: { start: 2, max: 12, recovery: 5 }
attacks: [rapide, energique, chargee, percante, concentration]
