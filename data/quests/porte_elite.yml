icon: 🚪
objective: { feat: kill, rank: elite, in: [floor], count: 2 }
gems: 35
