branch: combat
row: 2
order: 9
icon: 😡
ranks: 10
figures:
  damage: { base: 0.58, per_level: 0.02 }
  low: 0.5
rules:
  - on: dealing
    if:
      - below: [energy_share, low]
    do:
      - boost: damage
