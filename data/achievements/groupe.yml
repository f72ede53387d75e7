icon: 🤝
family: community
order: 3
objective: { feat: win, in: [party], count: 20 }
