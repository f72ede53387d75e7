icon: 🛡️
order: 2
energy: 1745
attack: 230
defense: 160
speed: 33
breath: { start: 7, max: 20, recovery: 3 }
attacks: [simple, intense, riposte, bouclier, boost]
handling: [[8, 1], [25, 0.921], [60, 0.97], [100, 1.022]]
