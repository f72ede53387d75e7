icon: ⚜️
order: 5
energy: 1555
attack: 195
defense: 155
speed: 50
breath: { start: 17, max: 25, recovery: 3 }
attacks: [simple, belier, ultime, bouclier, divine]
handling: [[8, 1], [25, 0.945], [60, 0.998], [100, 1.084]]
