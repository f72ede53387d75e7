icon: ⚰️
objective: { feat: kill, monsters: [roi_zombie], count: 1 }
gems: 40
odds: 5
