icon: 🤺
order: 4
energy: 1420
attack: 205
defense: 155
speed: 100
breath: { start: 17, max: 17, recovery: 3 }
attacks: [simple, rapide, lourde, benediction, repos]
handling: [[8, 1], [25, 0.949], [60, 0.989], [100, 1.061]]
