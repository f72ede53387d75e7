icon: 👾
energy: 700
attack: 240
defense: 130
speed: 120
damage: 1.50
breath: { start: 6, max: 14, recovery: 3 }
attacks: [succion, morsure, vol_de_souffle]
powers: [sape]
climbs: true
