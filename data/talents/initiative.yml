branch: utilite
row: 2
order: 8
icon: ⚡
ranks: 10
figures:
  damage: { per_level: 0.007 }
rules:
  - on: dealing
    if:
      - above: [speed, target_speed]
    do:
      - boost: damage
