icon: 🐸
objective: { feat: kill, monsters: [araignee, vase, crocodile, troll], count: 4 }
gems: 30
odds: 5
