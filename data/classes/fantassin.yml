icon: ⚔️
order: 1
energy: 1479
attack: 279
defense: 139
speed: 100
breath: { start: 7, max: 15, recovery: 4 }
attacks: [simple, percante, puissante, chargee, protection]
