branch: combat
row: 1
order: 3
icon: 🎯
ranks: 5
figures:
  crit_bonus: { per_level: 0.02 }
rules:
  - on: always
    do:
      - modify: { stat: crit, by: crit_bonus }
