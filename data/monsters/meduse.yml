icon: 🪼
energy: 625
attack: 220
defense: 90
speed: 110
damage: 4.17
breath: { start: 6, max: 14, recovery: 3 }
attacks: [arc_electrique, acide]
powers: [mur]
