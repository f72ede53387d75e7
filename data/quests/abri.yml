icon: 🌳
objective: { feat: answer, answer: cover, count: 1 }
gems: 35
