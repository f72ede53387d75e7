icon: 🌴
objective: { feat: kill, monsters: [panthere, plante_carnivore, chaman], count: 5 }
gems: 30
odds: 5
