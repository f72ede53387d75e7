icon: 🪞
family: bosses
order: 6
objective: { feat: kill, monsters: [chevalier_miroir], count: 1 }
