icon: ⭐
weekly: true
objective: { feat: kill, rank: elite, count: 6 }
gems: 150
min_level: 3
