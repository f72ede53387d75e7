icon: 🧙
order: 7
energy: 1555
attack: 200
defense: 125
speed: 190
breath: { start: 5, max: 15, recovery: 4 }
attacks: [empoisonnee, feu, vol_de_souffle, maudite, sombre]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 1.0], [25, 0.9], [37, 0.82], [50, 0.83], [62, 0.87], [75, 0.91], [88, 0.94], [100, 0.98], [125, 1.14], [150, 1.23]]
