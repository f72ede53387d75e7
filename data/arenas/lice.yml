icon: 🏟️
odds: 55
ground: { water: false, rain: false }
