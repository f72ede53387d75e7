icon: 🏞️
odds: 15
ground: { water: true, rain: false }
