icon: 🥇
family: duels
order: 4
milestone: { of: glory, count: 1200 }
