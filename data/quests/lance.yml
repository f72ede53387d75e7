icon: 🔱
objective: { feat: win, weapon: spears, count: 1 }
gems: 40
min_level: 8
odds: 3
