icon: 🧵
family: duels
order: 6
objective: { feat: win, in: [duel, ghost], energy_below: 0.05, count: 1 }
