branch: combat
row: 3
order: 14
icon: 🦅
ranks: 5
masters: specialiste_distance
figures:
  damage: { per_level: 0.02 }
rules:
  - on: dealing
    if:
      - tag: ranged
      - at_least: [still_seconds, 6]
    do:
      - boost: damage
