icon: 🪞
order: 17
min_level: 72
distance: 0
monsters: [chevalier_miroir]
boss:
  powers: []
  item: eclat_de_miroir
