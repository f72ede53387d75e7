branch: survie
row: 2
order: 8
icon: 🐈
ranks: 10
figures:
  dodge: { per_level: 0.003 }
rules:
  - on: dodging
    chance: dodge
    do:
      - negate
