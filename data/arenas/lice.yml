icon: 🏟️
odds: 25
ground: {}
