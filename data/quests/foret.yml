icon: 🌲
objective: { feat: kill, monsters: [loup, sanglier], count: 4 }
gems: 30
odds: 5
