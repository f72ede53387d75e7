icon: 🕸️
objective: { feat: kill, monsters: [reine_araignee], count: 1 }
gems: 40
odds: 5
