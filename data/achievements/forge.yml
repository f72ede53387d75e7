icon: ⚒️
family: community
order: 7
objective: { feat: forge, count: 50 }
