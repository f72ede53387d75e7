branch: combat
row: 0
order: 1
icon: 🔥
ranks: 5
figures:
  damage: { per_level: 0.01 }
rules:
  - on: dealing
    do:
      - boost: damage
