icon: 💥
objective: { feat: critical, count: 2 }
gems: 30
