icon: ⚡
objective: { feat: win, in: [hunt, party], within_rounds: 4, count: 1 }
gems: 30
