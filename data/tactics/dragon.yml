icon: 🔥
monsters: [dragon]
arena: bois
phases:
  - { rest: 2, moves: [souffle_du_dragon, crochets] }
  - { below: 0.65, rest: 2, moves: [envol, souffle_du_dragon] }
  - { below: 0.3, rest: 1, moves: [fournaise, envol, crochets] }
figures:
  per_round: 0.06
  per_turn: { of: per_round, times: 0.5 }
rules:
  - on: dealing
    do:
      - boost: { each: per_turn, per: turn }
