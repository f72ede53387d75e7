icon: 🔨
phases:
  - { rest: 1, moves: [coup_de_masse] }
