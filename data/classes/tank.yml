icon: 🛡️
order: 2
energy: 2049
attack: 195
defense: 205
speed: 60
breath: { start: 7, max: 20, recovery: 3 }
attacks: [simple, intense, riposte, bouclier, boost]
