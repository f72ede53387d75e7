icon: 🏹
objective: { feat: win, weapon: bows, count: 1 }
gems: 40
min_level: 8
odds: 3
