icon: ♨️
monsters: [colosse_d_airain]
arena: lice
shared: true
phases:
  - { rest: 2, moves: [poing_d_airain] }
  - { below: 0.65, rest: 2, moves: [remontage, poing_d_airain] }
  - { below: 0.3, rest: 1, moves: [remontage, fournaise, poing_d_airain] }
figures:
  per_round: 0.05
  per_turn: { of: per_round, times: 0.5 }
rules:
  - on: targeted
    do:
      - boost: { each: per_turn, per: turn }
