icon: 👑
family: bosses
order: 1
objective: { feat: kill, monsters: [roi_zombie], count: 1 }
