icon: ⚜️
order: 5
energy: 1630
attack: 190
defense: 200
speed: 55
breath: { start: 17, max: 25, recovery: 3 }
attacks: [simple, belier, ultime, bouclier, divine]
