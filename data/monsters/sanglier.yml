icon: 🐗
energy: 640
attack: 210
defense: 160
speed: 110
damage: 1.07
breath: { start: 7, max: 12, recovery: 3 }
attacks: [morsure, chargee, belier]
