branch: utilite
row: 1
order: 2
icon: 👟
ranks: 5
figures:
  speed_bonus: { per_level: 0.02 }
rules:
  - on: always
    do:
      - modify: { stat: speed, by: speed_bonus }
