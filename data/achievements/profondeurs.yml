icon: 🕯️
family: hunts
order: 6
objective: { feat: win, in: [floor], at_least: 10, count: 1 }
