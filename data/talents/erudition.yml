branch: utilite
row: 1
order: 3
icon: 📚
ranks: 5
figures:
  experience_bonus: { per_level: 0.02 }
rules:
  - on: always
    do:
      - modify: { stat: experience, by: experience_bonus }
