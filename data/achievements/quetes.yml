icon: 📜
family: community
order: 1
objective: { feat: quest, count: 100 }
