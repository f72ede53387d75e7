icon: 🏞️
odds: 15
ground: { water: true, rocks: true }
