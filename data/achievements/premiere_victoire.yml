icon: 🗡️
family: duels
order: 1
milestone: { of: ranked_wins, count: 1 }
