icon: 🕸️
monsters: [reine_araignee]
arena: lice
helper: { monster: couvee, energy: 0.08 }
phases:
  - { rest: 1, moves: [ponte] }
  - { below: 0.5, rest: 1, moves: [crochets, ponte] }
figures:
  bonus: 0.3
rules:
  - on: dealing
    if:
      - target_controlled
    do:
      - boost: bonus
