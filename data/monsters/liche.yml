icon: 🧙‍♀️
energy: 2667
attack: 260
defense: 140
speed: 140
damage: 3.46
breath: { start: 8, max: 15, recovery: 4 }
attacks: [sombre, succion, fleche]
climbs: true
