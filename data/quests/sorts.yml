icon: 📜
objective: { feat: spell, count: 4 }
gems: 30
