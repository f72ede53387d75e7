icon: 👤
energy: 500
attack: 250
defense: 160
speed: 240
damage: 1.48
breath: { start: 6, max: 14, recovery: 3 }
attacks: [riposte, sombre, curee]
powers: [vampire]
climbs: true
