icon: 🔮
monsters: [spectre, salamandre, momie, esprit_du_froid, chaman, elementaire, devoreur]
phases:
  - { rest: 1, moves: [incantation] }
