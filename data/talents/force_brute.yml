branch: combat
row: 1
order: 2
icon: 💪
ranks: 5
figures:
  attack_bonus: { per_level: 0.05 }
rules:
  - on: always
    do:
      - modify: { stat: attack, by: attack_bonus }
