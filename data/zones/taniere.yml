icon: 🕳️
order: 5
min_level: 8
distance: 0
lair: true
monsters: [loup, araignee, zombie, squelette]
