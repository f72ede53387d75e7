icon: 🌊
order: 12
min_level: 68
distance: 8
monsters: [requin, meduse, crabe]
