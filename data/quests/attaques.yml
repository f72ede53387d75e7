icon: 🎭
objective: { feat: attack, count: 12 }
gems: 30
