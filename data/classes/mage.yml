icon: 🧙
order: 7
energy: 1180
attack: 247
defense: 117
speed: 195
breath: { start: 5, max: 15, recovery: 4 }
attacks: [empoisonnee, feu, vol_de_souffle, maudite, sombre]
