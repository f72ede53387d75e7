icon: 👸
energy: 3813
attack: 250
defense: 150
speed: 170
damage: 2.26
breath: { start: 8, max: 15, recovery: 4 }
attacks: [souffle_glace, fleche, simple]
climbs: true
