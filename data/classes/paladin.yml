icon: ⚜️
order: 5
energy: 1395
attack: 169
defense: 273
speed: 39
breath: { start: 17, max: 25, recovery: 3 }
attacks: [simple, belier, ultime, bouclier, divine]
