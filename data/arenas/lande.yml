icon: 🌧️
odds: 20
ground: { rain: true, rampart: true }
