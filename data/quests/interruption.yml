icon: ✋
objective: { feat: answer, answer: interrupt, count: 1 }
gems: 35
min_level: 25
