icon: ⚜️
order: 5
energy: 1528
attack: 195
defense: 205
speed: 80
breath: { start: 17, max: 25, recovery: 3 }
attacks: [simple, belier, ultime, bouclier, divine]
