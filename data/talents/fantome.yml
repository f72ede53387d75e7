branch: utilite
row: 3
order: 11
icon: 👻
ranks: 1
figures:
  speed_bonus: 0.2
  soft_fall_bonus: 1
rules:
  - on: always
    do:
      - modify: { stat: speed, by: speed_bonus }
  - on: always
    do:
      - modify: { stat: soft_fall, by: soft_fall_bonus }
