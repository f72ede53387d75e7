icon: 🦁
energy: 640
attack: 250
defense: 160
speed: 190
damage: 1.69
breath: { start: 6, max: 14, recovery: 3 }
attacks: [chargee, griffure, coup_de_queue]
climbs: true
