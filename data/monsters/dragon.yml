icon: 🐉
energy: 2912
attack: 270
defense: 200
speed: 160
damage: 1.16
breath: { start: 8, max: 15, recovery: 4 }
attacks: [morsure, coup_de_queue, griffure]
climbs: true
