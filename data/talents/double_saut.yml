branch: utilite
row: 2
order: 10
icon: 🦘
ranks: 3
figures:
  speed_bonus: { per_level: 0.01 }
  jump_bonus: { per_level: 0.34, whole: true }
rules:
  - on: always
    do:
      - modify: { stat: speed, by: speed_bonus }
      - modify: { stat: jump, by: jump_bonus }
