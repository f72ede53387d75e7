branch: utilite
row: 3
order: 14
icon: 💰
ranks: 5
masters: magnat
figures:
  gems_bonus: { per_level: 0.03 }
rules:
  - on: always
    do:
      - modify: { stat: gems, by: gems_bonus }
