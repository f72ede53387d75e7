icon: 💥
family: duels
order: 8
objective: { feat: critical, count: 250 }
