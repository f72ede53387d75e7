branch: combat
row: 3
order: 14
icon: 🦅
ranks: 5
masters: specialiste_distance
figures:
  damage: { base: 0.04, per_level: 0.01 }
rules:
  - on: dealing
    if:
      - tag: ranged
      - at_least: [still_seconds, 6]
    do:
      - boost: damage
