icon: 👁️
energy: 480
attack: 250
defense: 140
speed: 200
damage: 1.88
breath: { start: 6, max: 14, recovery: 3 }
attacks: [mauvais_oeil, tir_precis, fleche]
