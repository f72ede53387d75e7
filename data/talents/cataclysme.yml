branch: combat
row: 4
order: 16
icon: 🌋
ranks: 5
masters: apocalypse
figures:
  damage: { base: 0.4, per_level: 0.05 }
rules:
  - on: dealing
    if:
      - crit
    do:
      - boost: damage
