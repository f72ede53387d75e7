icon: ⚔️
order: 1
energy: 1394
attack: 210
defense: 155
speed: 120
breath: { start: 7, max: 15, recovery: 4 }
attacks: [simple, percante, puissante, chargee, protection]
