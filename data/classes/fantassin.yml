icon: ⚔️
order: 1
energy: 1405
attack: 255
defense: 150
speed: 100
breath: { start: 7, max: 15, recovery: 4 }
attacks: [simple, percante, puissante, chargee, protection]
handling: [[8, 1], [25, 0.983], [60, 1.039], [100, 1.126]]
