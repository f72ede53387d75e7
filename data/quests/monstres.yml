icon: 👾
objective: { feat: kill, count: 8 }
gems: 30
