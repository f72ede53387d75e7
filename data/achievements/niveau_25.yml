icon: 🌱
family: growth
order: 1
milestone: { of: level, count: 25 }
