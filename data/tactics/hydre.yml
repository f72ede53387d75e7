icon: 🐍
monsters: [hydre]
arena: marais
phases:
  - { rest: 2, moves: [triple_morsure] }
  - { below: 0.6, rest: 2, moves: [crachat, triple_morsure] }
  - { below: 0.3, rest: 1, moves: [triple_morsure] }
figures:
  regrowth: 0.025
rules:
  - on: turn_start
    do:
      - heal: { amount: { each: regrowth, per: full_energy } }
