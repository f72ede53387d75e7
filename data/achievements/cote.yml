icon: 📈
family: duels
order: 5
milestone: { of: rating, count: 1700 }
