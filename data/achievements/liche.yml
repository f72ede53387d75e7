icon: ⚱️
family: bosses
order: 7
objective: { feat: kill, monsters: [liche], count: 1 }
