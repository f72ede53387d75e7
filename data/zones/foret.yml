icon: 🌲
order: 1
min_level: 1
distance: 0
monsters: [loup, sanglier, gobelin]
