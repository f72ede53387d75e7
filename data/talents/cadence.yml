branch: combat
row: 1
order: 4
icon: 🥁
ranks: 5
figures:
  recovery_bonus: { per_level: 0.03 }
rules:
  - on: always
    do:
      - modify: { stat: recovery, by: recovery_bonus }
