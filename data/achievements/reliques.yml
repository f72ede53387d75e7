icon: 🏺
family: growth
order: 8
milestone: { of: unique_items, count: 3 }
