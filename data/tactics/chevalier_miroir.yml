icon: 🪞
monsters: [chevalier_miroir]
arena: lice
phases:
  - { rest: 2, moves: [reflet] }
  - { below: 0.5, rest: 1, moves: [mille_eclats, reflet] }
figures:
  share: 0.15
  breath: 6
  seconds_drawn: { of: breath, times: 0.5 }
rules:
  - on: taken
    if:
      - at_least: [draw_seconds, seconds_drawn]
    do:
      - damage: { amount: { each: share, per: hit } }
