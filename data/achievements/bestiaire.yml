icon: 📖
family: hunts
order: 7
milestone: { of: monsters_met, count: 15 }
