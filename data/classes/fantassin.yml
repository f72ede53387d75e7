icon: ⚔️
order: 1
energy: 1374
attack: 246
defense: 114
speed: 128
breath: { start: 7, max: 15, recovery: 4 }
attacks: [simple, percante, puissante, chargee, protection]
