icon: 🌊
monsters: [leviathan]
arena: marais
shared: true
phases:
  - { rest: 2, moves: [gueule_beante] }
  - { below: 0.65, rest: 2, moves: [raz_de_maree, gueule_beante] }
  - { below: 0.3, rest: 1, moves: [gueule_beante, raz_de_maree] }
figures:
  bonus: 0.25
  breath: 4
  seconds_drawn: { of: breath, times: 0.5 }
rules:
  - on: targeted
    if:
      - at_least: [draw_seconds, seconds_drawn]
    do:
      - boost: bonus
