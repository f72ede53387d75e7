icon: ❄️
order: 16
min_level: 58
distance: 0
monsters: [dame_des_glaces]
boss:
  powers: []
  item: diademe_de_givre
