icon: 🌋
family: bosses
order: 4
objective: { feat: kill, monsters: [titan], count: 1 }
