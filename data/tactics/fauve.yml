icon: 🐾
monsters: [loup, araignee, crocodile, vautour, panthere, requin, griffon]
phases:
  - { rest: 1, moves: [bond] }
