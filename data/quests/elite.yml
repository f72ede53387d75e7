icon: ⭐
objective: { feat: kill, rank: elite, count: 1 }
gems: 35
min_level: 3
