icon: 🛡️
figures:
  chance: 0.15
rules:
  - on: dodging
    chance: chance
    do:
      - negate
