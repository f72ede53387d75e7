icon: 🦀
energy: 600
attack: 210
defense: 300
speed: 50
damage: 1.69
breath: { start: 6, max: 14, recovery: 3 }
attacks: [egide, simple, lourde]
powers: [pare_fleches]
