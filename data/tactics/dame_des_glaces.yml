icon: ❄️
monsters: [dame_des_glaces]
arena: gue
phases:
  - { rest: 2, moves: [blizzard, pieu_de_glace] }
  - { below: 0.5, rest: 1, moves: [pieu_de_glace, blizzard] }
figures:
  stolen: 2
rules:
  - on: dealt
    do:
      - steal: stolen
