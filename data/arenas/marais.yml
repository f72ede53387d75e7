icon: ⛈️
odds: 10
ground: { water: true, rain: true, cover: true }
