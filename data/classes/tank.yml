icon: 🛡️
order: 2
energy: 1550
attack: 104
defense: 234
speed: 26
breath: { start: 7, max: 20, recovery: 3 }
attacks: [simple, intense, riposte, bouclier, boost]
