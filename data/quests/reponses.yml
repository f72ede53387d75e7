icon: ⚠️
objective: { feat: answer, count: 3 }
gems: 35
