icon: 👑
energy: 1898
attack: 240
defense: 150
speed: 70
damage: 0.86
breath: { start: 8, max: 15, recovery: 4 }
attacks: [lourde, feu, energique, morsure]
climbs: true
