icon: 📜
weekly: true
objective: { feat: spell, count: 20 }
gems: 150
