icon: 🕷️
family: bosses
order: 2
objective: { feat: kill, monsters: [reine_araignee], count: 1 }
