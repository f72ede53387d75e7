icon: ⚜️
order: 5
energy: 1620
attack: 195
defense: 205
speed: 70
breath: { start: 17, max: 25, recovery: 3 }
attacks: [simple, belier, ultime, bouclier, divine]
