icon: 🤖
objective: { feat: win, in: [practice], difficulty: medium, count: 1 }
gems: 40
min_level: 5
