icon: 🛡️
order: 2
energy: 1944
attack: 190
defense: 185
speed: 50
breath: { start: 7, max: 20, recovery: 3 }
attacks: [simple, intense, riposte, bouclier, boost]
