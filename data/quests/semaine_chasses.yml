icon: 🏹
weekly: true
objective: { feat: win, in: [hunt, party], count: 20 }
gems: 150
