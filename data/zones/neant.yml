icon: 🌌
order: 14
min_level: 92
distance: 10
monsters: [devoreur, guetteur, ombre]
