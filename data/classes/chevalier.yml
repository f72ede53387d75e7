icon: 🤺
order: 4
energy: 1405
attack: 260
defense: 165
speed: 140
breath: { start: 17, max: 17, recovery: 3 }
attacks: [simple, rapide, lourde, benediction, repos]
