icon: 🌋
objective: { feat: kill, monsters: [golem, salamandre], count: 3 }
gems: 30
odds: 5
