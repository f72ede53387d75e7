icon: 👑
order: 6
min_level: 10
distance: 0
monsters: [roi_zombie]
boss:
  powers: [incendiaire]
  item: hache_du_roi
