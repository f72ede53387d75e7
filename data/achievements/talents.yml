icon: ✨
family: growth
order: 6
milestone: { of: talent_points, count: 40 }
