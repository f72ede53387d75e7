icon: 🌧️
odds: 20
ground: { water: false, rain: true }
