icon: 🌀
energy: 520
attack: 250
defense: 150
speed: 180
damage: 2.16
breath: { start: 6, max: 14, recovery: 3 }
attacks: [arc_electrique, concentration, fleche]
powers: [foudre]
