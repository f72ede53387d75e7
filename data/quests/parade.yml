icon: 🛡️
objective: { feat: answer, answer: guard, count: 1 }
gems: 35
