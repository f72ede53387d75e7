icon: 🌿
family: growth
order: 2
milestone: { of: level, count: 50 }
