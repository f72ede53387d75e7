icon: 💨
figures:
  size: 0.10
rules:
  - on: dodging
    chance: size
    do:
      - negate
