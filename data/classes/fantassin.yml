icon: ⚔️
order: 1
energy: 1380
attack: 255
defense: 155
speed: 100
breath: { start: 7, max: 15, recovery: 4 }
attacks: [simple, percante, puissante, chargee, protection]
handling: [[8, 1], [25, 0.979], [60, 1.027], [100, 1.117]]
