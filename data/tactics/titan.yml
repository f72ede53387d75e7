icon: 🪨
monsters: [titan]
arena: bois
phases:
  - { rest: 1, moves: [eruption, onde_de_choc] }
  - { below: 0.5, rest: 1, moves: [fournaise, eruption, onde_de_choc] }
figures:
  reduction: 0.3
  breath: 3
  seconds_drawn: { of: breath, times: 0.5 }
rules:
  - on: taking
    if:
      - below: [draw_seconds, seconds_drawn]
    do:
      - reduce: reduction
