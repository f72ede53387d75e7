icon: 🍀
slot: charm
drop: { weighted: { level: 1, weight: 1 } }
figures:
  bonus: 0.05
rules:
  - on: always
    do:
      - modify: { stat: double_loot, by: bonus }
