icon: 🕯️
objective: { feat: win, in: [floor], count: 3 }
gems: 35
