branch: combat
row: 2
order: 8
icon: 🏹
ranks: 10
suits: ranged
figures:
  damage: { per_level: 0.004 }
rules:
  - on: dealing
    if:
      - tag: ranged
    do:
      - boost: damage
