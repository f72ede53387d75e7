icon: ⚔️
order: 1
energy: 1515
attack: 230
defense: 150
speed: 120
breath: { start: 7, max: 15, recovery: 4 }
attacks: [simple, percante, puissante, chargee, protection]
