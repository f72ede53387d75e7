icon: 🌊
objective: { feat: kill, monsters: [requin, meduse, crabe], count: 5 }
gems: 30
odds: 5
