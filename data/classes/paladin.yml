icon: ⚜️
order: 5
energy: 1256
attack: 220
defense: 253
speed: 106
breath: { start: 17, max: 25, recovery: 3 }
attacks: [simple, belier, ultime, bouclier, divine]
