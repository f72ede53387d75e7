icon: 🌩️
order: 13
min_level: 80
distance: 9
monsters: [harpie, griffon, elementaire]
