icon: 🐉
family: bosses
order: 8
objective: { feat: kill, monsters: [dragon], count: 1 }
