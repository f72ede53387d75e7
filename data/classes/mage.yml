icon: 🧙
order: 7
energy: 1415
attack: 235
defense: 115
speed: 215
breath: { start: 5, max: 15, recovery: 4 }
attacks: [empoisonnee, feu, vol_de_souffle, maudite, sombre]
