branch: survie
row: 1
order: 6
icon: ⚓
ranks: 5
figures:
  resistance_bonus: { per_level: 0.1 }
  defense_bonus: { per_level: 0.005 }
rules:
  - on: always
    do:
      - modify: { stat: resistance, by: resistance_bonus }
      - modify: { stat: defense, by: defense_bonus }
