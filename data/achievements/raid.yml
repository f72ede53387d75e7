icon: 🐋
family: community
order: 4
objective: { feat: raid, count: 1 }
