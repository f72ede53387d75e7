icon: 🦍
energy: 760
attack: 230
defense: 130
speed: 70
damage: 1.42
breath: { start: 6, max: 14, recovery: 3 }
attacks: [simple, rocher, hurlement]
climbs: true
