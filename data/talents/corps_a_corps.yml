branch: combat
row: 2
order: 7
icon: 👊
ranks: 10
suits: melee
figures:
  damage: { per_level: 0.004 }
rules:
  - on: dealing
    if:
      - tag: melee
    do:
      - boost: damage
