branch: combat
row: 3
order: 13
icon: 🔭
ranks: 1
suits: ranged
figures:
  damage: 0.15
  recovery_bonus: 0.1
rules:
  - on: dealing
    if:
      - tag: ranged
    do:
      - boost: damage
  - on: always
    do:
      - modify: { stat: recovery, by: recovery_bonus }
