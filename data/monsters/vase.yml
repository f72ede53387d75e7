icon: 🦠
energy: 760
attack: 170
defense: 70
speed: 50
damage: 1.45
breath: { start: 6, max: 15, recovery: 3 }
attacks: [acide, riposte]
