icon: ⚓
figures:
  defense_bonus: 0.25
rules:
  - on: always
    do:
      - modify: { stat: resistance, by: 1 }
  - on: always
    do:
      - modify: { stat: defense, by: defense_bonus }
