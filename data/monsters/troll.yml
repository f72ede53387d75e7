icon: 🧌
energy: 800
attack: 230
defense: 110
speed: 60
damage: 0.89
breath: { start: 6, max: 15, recovery: 3 }
attacks: [simple, puissante, rugissement, repos]
climbs: true
