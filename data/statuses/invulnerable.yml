icon: ✨
lasts: enemy_turns
rules:
  - on: dodging
    do:
      - negate
