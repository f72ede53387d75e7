icon: 🦔
monsters: [vase, scorpion, plante_carnivore, meduse, crabe, ombre]
phases:
  - { rest: 1, moves: [herissement, coup_de_masse] }
