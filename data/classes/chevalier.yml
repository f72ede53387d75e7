icon: 🤺
order: 4
energy: 1308
attack: 195
defense: 205
speed: 130
breath: { start: 17, max: 17, recovery: 3 }
attacks: [simple, rapide, lourde, benediction, repos]
