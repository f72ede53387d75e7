icon: 🕯️
weekly: true
objective: { feat: win, in: [floor], count: 15 }
gems: 150
