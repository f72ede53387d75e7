icon: 🐉
order: 19
min_level: 100
distance: 0
monsters: [dragon]
boss:
  powers: []
  item: serres_du_dragon
