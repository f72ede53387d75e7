branch: utilite
row: 1
order: 4
icon: 💎
ranks: 5
figures:
  gems_bonus: { per_level: 0.02 }
rules:
  - on: always
    do:
      - modify: { stat: gems, by: gems_bonus }
