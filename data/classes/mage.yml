icon: 🧙
order: 7
energy: 1073
attack: 568
defense: 120
speed: 105
breath: { start: 5, max: 15, recovery: 4 }
attacks: [empoisonnee, feu, vol_de_souffle, maudite, sombre]
