icon: 🧙
order: 7
energy: 1458
attack: 295
defense: 110
speed: 150
breath: { start: 5, max: 15, recovery: 4 }
attacks: [empoisonnee, feu, vol_de_souffle, maudite, sombre]
