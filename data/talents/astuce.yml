branch: utilite
row: 0
order: 1
icon: 💡
ranks: 5
figures:
  speed_bonus: { per_level: 0.01 }
  experience_bonus: { per_level: 0.01 }
rules:
  - on: always
    do:
      - modify: { stat: speed, by: speed_bonus }
      - modify: { stat: experience, by: experience_bonus }
