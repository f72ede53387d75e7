icon: 🏹
objective: { feat: win, in: [hunt, party], count: 3 }
gems: 30
