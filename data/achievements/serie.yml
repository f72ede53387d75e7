icon: 🔥
family: community
order: 2
objective: { feat: streak, at_least: 7, count: 1 }
