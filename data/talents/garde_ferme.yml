branch: survie
row: 1
order: 5
icon: ✋
ranks: 5
figures:
  reduction: { per_level: 0.008 }
rules:
  - on: taking
    if:
      - guarding
    do:
      - reduce: reduction
