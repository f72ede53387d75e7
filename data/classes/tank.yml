icon: 🛡️
order: 2
energy: 1760
attack: 230
defense: 160
speed: 33
breath: { start: 7, max: 20, recovery: 3 }
attacks: [simple, intense, riposte, bouclier, boost]
handling: [[8, 1], [25, 0.919], [60, 0.96], [100, 1.038]]
