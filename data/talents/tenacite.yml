branch: survie
row: 2
order: 9
icon: 🦴
ranks: 10
figures:
  reduction: { per_level: 0.006 }
  low: 0.3
rules:
  - on: taking
    if:
      - below: [energy_share, low]
    do:
      - reduce: reduction
