branch: combat
row: 1
order: 6
icon: 🏃
ranks: 5
figures:
  damage: { per_level: 0.015 }
rules:
  - on: dealing
    if:
      - tag: mobile
    do:
      - boost: damage
