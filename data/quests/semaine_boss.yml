icon: 👑
weekly: true
objective: { feat: kill, rank: boss, count: 3 }
gems: 150
min_days: 3
