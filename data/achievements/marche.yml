icon: ⚖️
family: community
order: 8
objective: { feat: sale, count: 5 }
