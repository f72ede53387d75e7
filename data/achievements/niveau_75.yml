icon: 🌳
family: growth
order: 3
milestone: { of: level, count: 75 }
