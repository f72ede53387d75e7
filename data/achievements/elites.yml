icon: ⭐
family: hunts
order: 4
objective: { feat: kill, rank: elite, count: 100 }
