icon: ⚔️
objective: { feat: fight, in: [duel, ghost], count: 1 }
gems: 30
