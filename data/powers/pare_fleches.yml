icon: 🪶
figures:
  reduction: 0.3
rules:
  - on: taking
    if:
      - tag: ranged
    do:
      - reduce: reduction
