icon: 🔱
order: 6
energy: 1118
attack: 291
defense: 158
speed: 177
breath: { start: 2, max: 12, recovery: 5 }
attacks: [rapide, energique, chargee, percante, concentration]
