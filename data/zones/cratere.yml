icon: 🌋
order: 8
min_level: 45
distance: 0
monsters: [titan]
boss:
  powers: [inebranlable, foudre]
  item: plastron_de_magma
