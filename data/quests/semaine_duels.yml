icon: ⚔️
weekly: true
objective: { feat: fight, in: [duel, ghost], count: 4 }
gems: 150
