icon: ⚠️
weekly: true
objective: { feat: answer, count: 15 }
gems: 150
