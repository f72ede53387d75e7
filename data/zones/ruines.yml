icon: 🏚️
order: 3
min_level: 12
distance: 2
monsters: [squelette, zombie, spectre, gobelin]
