icon: ⚔️
family: duels
order: 2
milestone: { of: ranked_duels, count: 100 }
