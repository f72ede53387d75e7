icon: 🧙
order: 7
energy: 1550
attack: 200
defense: 125
speed: 190
breath: { start: 5, max: 15, recovery: 4 }
attacks: [empoisonnee, feu, vol_de_souffle, maudite, sombre]
handling: [[8, 1], [25, 0.905], [60, 0.952], [100, 0.973]]
