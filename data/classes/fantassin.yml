icon: ⚔️
order: 1
energy: 1380
attack: 280
defense: 150
speed: 110
breath: { start: 7, max: 15, recovery: 4 }
attacks: [simple, percante, puissante, chargee, protection]
