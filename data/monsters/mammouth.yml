icon: 🦣
energy: 780
attack: 210
defense: 190
speed: 40
damage: 1.32
breath: { start: 6, max: 14, recovery: 3 }
attacks: [belier, chargee, morsure]
powers: [inebranlable]
