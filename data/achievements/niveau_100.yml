icon: 💯
family: growth
order: 4
milestone: { of: level, count: 100 }
