icon: 🧙
order: 7
energy: 1414
attack: 290
defense: 135
speed: 140
breath: { start: 5, max: 15, recovery: 4 }
attacks: [empoisonnee, feu, vol_de_souffle, maudite, sombre]
