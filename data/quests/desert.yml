icon: 🏜️
objective: { feat: kill, monsters: [scorpion, momie, vautour], count: 5 }
gems: 30
odds: 5
