icon: 🪜
objective: { feat: win, in: [floor], at_least: 4, count: 1 }
gems: 40
