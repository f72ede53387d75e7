icon: 🐺
family: hunts
order: 3
objective: { feat: kill, monsters: [loup], count: 50 }
