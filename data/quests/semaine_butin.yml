icon: 🎒
weekly: true
objective: { feat: loot, count: 5 }
gems: 150
