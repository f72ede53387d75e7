icon: 🚩
family: community
order: 5
objective: { feat: raid, count: 10 }
