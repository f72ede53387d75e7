icon: 🤺
order: 4
energy: 1225
attack: 163
defense: 186
speed: 116
breath: { start: 17, max: 17, recovery: 3 }
attacks: [simple, rapide, lourde, benediction, repos]
