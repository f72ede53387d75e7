icon: 🐆
energy: 625
attack: 260
defense: 110
speed: 280
damage: 2.27
breath: { start: 6, max: 14, recovery: 3 }
attacks: [griffure, invisibilite, embuscade, curee]
climbs: true
