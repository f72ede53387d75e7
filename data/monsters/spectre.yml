icon: 👻
energy: 440
attack: 230
defense: 170
speed: 220
damage: 1.47
breath: { start: 5, max: 15, recovery: 4 }
attacks: [vol_de_souffle, sombre, invisibilite, embuscade]
