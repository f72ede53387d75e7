branch: utilite
row: 1
order: 6
icon: 🫁
ranks: 5
figures:
  recovery_bonus: { per_level: 0.05 }
rules:
  - on: always
    if:
      - below: [energy_share, 0.5]
    do:
      - modify: { stat: recovery, by: recovery_bonus }
