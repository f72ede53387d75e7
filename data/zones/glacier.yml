icon: 🏔️
order: 10
min_level: 44
distance: 6
monsters: [yeti, mammouth, esprit_du_froid]
