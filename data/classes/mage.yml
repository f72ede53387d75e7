icon: 🧙
order: 7
energy: 1230
attack: 343
defense: 150
speed: 128
breath: { start: 5, max: 15, recovery: 4 }
attacks: [empoisonnee, feu, vol_de_souffle, maudite, sombre]
