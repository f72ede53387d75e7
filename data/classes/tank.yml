icon: 🛡️
order: 2
energy: 1880
attack: 190
defense: 215
speed: 40
breath: { start: 7, max: 20, recovery: 3 }
attacks: [simple, intense, riposte, bouclier, boost]
