icon: 🌧️
monsters: [gobelin, squelette, harpie, guetteur]
phases:
  - { rest: 1, moves: [salve] }
