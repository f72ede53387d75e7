icon: 👾
family: hunts
order: 2
objective: { feat: kill, count: 1000 }
