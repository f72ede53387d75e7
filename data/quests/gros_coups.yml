icon: 💪
objective: { feat: attack, at_least: 4, count: 5 }
gems: 30
