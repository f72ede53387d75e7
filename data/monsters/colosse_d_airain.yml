icon: 🦾
energy: 2000
attack: 230
defense: 150
speed: 30
damage: 0.75
breath: { start: 8, max: 15, recovery: 4 }
attacks: [lourde, rocher, simple]
climbs: true
