icon: 🏔️
objective: { feat: kill, monsters: [yeti, mammouth, esprit_du_froid], count: 5 }
gems: 30
odds: 5
