icon: 🧙
order: 7
energy: 1555
attack: 200
defense: 125
speed: 190
breath: { start: 5, max: 15, recovery: 4 }
attacks: [empoisonnee, feu, vol_de_souffle, maudite, sombre]
# By level, it multiplies the damage of any weapon that this class holds.
handling: [[8, 1.0], [25, 0.9], [37, 0.92], [50, 0.94], [62, 0.99], [75, 1.02], [88, 1.05], [100, 1.1], [125, 1.28], [150, 1.38]]
