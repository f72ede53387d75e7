branch: survie
row: 3
order: 14
icon: 🌬️
ranks: 5
masters: evasion
figures:
  dodge: { per_level: 0.01 }
rules:
  - on: dodging
    if:
      - above: [speed, target_speed]
    chance: dodge
    do:
      - negate
