icon: 🏜️
order: 9
min_level: 32
distance: 5
monsters: [scorpion, momie, vautour]
