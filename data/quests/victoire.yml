icon: 🏆
objective: { feat: win, in: [duel, ghost, practice], count: 1 }
gems: 35
