icon: ⚔️
order: 1
energy: 1295
attack: 221
defense: 169
speed: 130
breath: { start: 7, max: 15, recovery: 4 }
attacks: [simple, percante, puissante, chargee, protection]
