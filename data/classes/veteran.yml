icon: 🔱
order: 6
energy: 1030
attack: 220
defense: 205
speed: 240
breath: { start: 2, max: 12, recovery: 5 }
attacks: [rapide, energique, chargee, percante, concentration]
