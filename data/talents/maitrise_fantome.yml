branch: utilite
row: 3
order: 12
icon: 🌫️
ranks: 5
masters: fantome
figures:
  reach_bonus: { per_level: 0.2 }
rules:
  - on: always
    do:
      - modify: { stat: reach, by: reach_bonus }
