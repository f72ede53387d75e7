icon: 👑
objective: { feat: kill, rank: boss, count: 1 }
gems: 40
