icon: ⚜️
order: 5
energy: 1365
attack: 241
defense: 271
speed: 72
breath: { start: 17, max: 25, recovery: 3 }
attacks: [simple, belier, ultime, bouclier, divine]
