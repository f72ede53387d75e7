icon: 🐍
order: 7
min_level: 35
distance: 0
monsters: [hydre]
boss:
  powers: []
  item: ecailles_de_l_hydre
