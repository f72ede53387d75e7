icon: ⚱️
order: 18
min_level: 86
distance: 0
monsters: [liche]
boss:
  powers: []
  item: urne_de_la_liche
