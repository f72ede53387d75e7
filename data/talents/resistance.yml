branch: survie
row: 2
order: 7
icon: 🪨
ranks: 10
figures:
  reduction: { per_level: 0.003 }
rules:
  - on: taking
    do:
      - reduce: reduction
