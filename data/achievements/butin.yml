icon: 🎒
family: growth
order: 7
milestone: { of: items_found, count: 100 }
