icon: 🎯
family: growth
order: 5
milestone: { of: weapon_skill, count: 50 }
