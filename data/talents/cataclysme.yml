branch: combat
row: 4
order: 16
icon: 🌋
ranks: 5
masters: apocalypse
figures:
  damage: { per_level: 0.04 }
rules:
  - on: dealing
    if:
      - crit
    do:
      - boost: damage
