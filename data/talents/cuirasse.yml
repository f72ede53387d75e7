branch: survie
row: 1
order: 3
icon: 🛡️
ranks: 5
figures:
  defense_bonus: { per_level: 0.012 }
rules:
  - on: always
    do:
      - modify: { stat: defense, by: defense_bonus }
