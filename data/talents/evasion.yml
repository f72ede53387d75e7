branch: survie
row: 3
order: 13
icon: 🪶
ranks: 1
figures:
  speed_bonus: 0.15
  dodge: 0.1
rules:
  - on: always
    do:
      - modify: { stat: speed, by: speed_bonus }
  - on: dodging
    chance: dodge
    do:
      - negate
