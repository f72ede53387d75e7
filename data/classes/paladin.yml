icon: ⚜️
order: 5
energy: 1365
attack: 195
defense: 200
speed: 80
breath: { start: 17, max: 25, recovery: 3 }
attacks: [simple, belier, ultime, bouclier, divine]
