icon: 🔨
objective: { feat: win, weapon: maces, count: 1 }
gems: 40
min_level: 8
odds: 3
