icon: 🌴
order: 11
min_level: 56
distance: 7
monsters: [panthere, plante_carnivore, chaman]
