icon: 🛡️
family: hunts
order: 5
objective: { feat: answer, count: 200 }
