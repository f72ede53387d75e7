branch: combat
row: 3
order: 12
icon: 🗡️
ranks: 5
masters: specialiste_melee
figures:
  damage: { per_level: 0.012 }
  heavy_seconds: 2
rules:
  - on: dealing
    if:
      - tag: melee
      - at_least: [draw_seconds, heavy_seconds]
    do:
      - boost: damage
