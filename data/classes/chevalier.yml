icon: 🤺
order: 4
energy: 1430
attack: 210
defense: 155
speed: 100
breath: { start: 17, max: 17, recovery: 3 }
attacks: [simple, rapide, lourde, benediction, repos]
handling: [[8, 1], [25, 0.951], [60, 0.994], [100, 1.06]]
