branch: combat
row: 1
order: 5
icon: ⚰️
ranks: 5
figures:
  damage: { per_level: 0.05 }
  low: 0.3
rules:
  - on: dealing
    if:
      - below: [target_energy_share, low]
    do:
      - boost: damage
