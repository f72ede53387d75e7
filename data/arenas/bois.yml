icon: 🌳
odds: 15
ground: { cover: true }
