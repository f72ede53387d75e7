icon: 🛡️
order: 2
energy: 1308
attack: 235
defense: 200
speed: 60
breath: { start: 7, max: 20, recovery: 4 }
attacks: [simple, intense, riposte, bouclier, boost]
