icon: 🌺
energy: 900
attack: 220
defense: 100
speed: 20
damage: 2.33
breath: { start: 6, max: 14, recovery: 3 }
attacks: [succion, toile, acide]
