icon: 🪶
on: armour
max_level: 3
figures:
  bonus: { per_level: 0.015 }
rules:
  - on: always
    do:
      - modify: { stat: speed, by: bonus }
