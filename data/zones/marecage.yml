icon: 🐸
order: 2
min_level: 5
distance: 1
monsters: [araignee, vase, crocodile, troll]
