icon: ☄️
family: community
order: 6
objective: { feat: fight, in: [raid], at_least: 800, count: 1 }
