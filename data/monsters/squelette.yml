icon: 💀
energy: 500
attack: 240
defense: 130
speed: 150
damage: 1.16
breath: { start: 3, max: 15, recovery: 4 }
attacks: [fleche, tir_precis, coup_de_bouclier, maudite]
climbs: true
