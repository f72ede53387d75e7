icon: 💚
objective: { feat: win, in: [hunt, party], energy_above: 0.75, count: 2 }
gems: 30
