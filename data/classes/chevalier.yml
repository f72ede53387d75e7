icon: 🤺
order: 4
energy: 1344
attack: 215
defense: 200
speed: 130
breath: { start: 14, max: 17, recovery: 3 }
attacks: [simple, rapide, lourde, benediction, repos]
