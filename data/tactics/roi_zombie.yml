icon: ⚰️
monsters: [roi_zombie]
arena: lice
phases:
  - { rest: 2, moves: [couperet] }
  - { below: 0.5, rest: 2, moves: [lance_flammes, couperet] }
figures:
  left: 0.2
rules:
  - on: fatal
    cooldown: 600
    do:
      - survive: left
