icon: 🤺
order: 4
energy: 1250
attack: 195
defense: 182
speed: 169
breath: { start: 17, max: 17, recovery: 3 }
attacks: [simple, rapide, lourde, benediction, repos]
