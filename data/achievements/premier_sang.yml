icon: 🩸
family: hunts
order: 1
objective: { feat: kill, count: 25 }
