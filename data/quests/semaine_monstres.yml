icon: 👾
weekly: true
objective: { feat: kill, count: 50 }
gems: 150
