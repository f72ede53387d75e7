branch: utilite
row: 2
order: 7
icon: 🩰
ranks: 10
figures:
  reduction: { per_level: 0.012 }
rules:
  - on: taking
    if:
      - below: [still_seconds, 1]
    do:
      - reduce: reduction
