icon: 📚
family: hunts
order: 8
milestone: { of: monsters_met, count: 36 }
