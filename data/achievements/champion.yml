icon: 🏟️
family: community
order: 0
objective: { feat: tournament, count: 1 }
