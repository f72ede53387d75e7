icon: 🏆
family: duels
order: 3
milestone: { of: ranked_wins, count: 100 }
