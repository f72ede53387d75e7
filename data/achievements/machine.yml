icon: 🤖
family: duels
order: 7
objective: { feat: win, in: [practice], difficulty: hard, count: 1 }
