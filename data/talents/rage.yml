branch: combat
row: 2
order: 9
icon: 😡
ranks: 10
figures:
  damage: { base: 0.29, per_level: 0.008 }
  low: 0.8
rules:
  - on: dealing
    if:
      - below: [energy_share, low]
    do:
      - boost: damage
