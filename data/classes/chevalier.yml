icon: 🤺
order: 4
energy: 1205
attack: 207
defense: 190
speed: 123
breath: { start: 17, max: 17, recovery: 3 }
attacks: [simple, rapide, lourde, benediction, repos]
