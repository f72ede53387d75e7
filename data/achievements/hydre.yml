icon: 🐍
family: bosses
order: 3
objective: { feat: kill, monsters: [hydre], count: 1 }
