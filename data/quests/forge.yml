icon: ⚒️
objective: { feat: forge, count: 1 }
gems: 30
