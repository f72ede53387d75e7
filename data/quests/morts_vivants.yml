icon: 💀
objective: { feat: kill, monsters: [squelette, zombie, spectre, momie], count: 4 }
gems: 30
odds: 5
