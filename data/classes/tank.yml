icon: 🛡️
order: 2
energy: 2141
attack: 200
defense: 141
speed: 54
breath: { start: 7, max: 20, recovery: 3 }
attacks: [simple, intense, riposte, bouclier, boost]
