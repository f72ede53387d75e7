icon: 🥁
on: weapon
max_level: 3
figures:
  bonus: { per_level: 0.03 }
rules:
  - on: always
    do:
      - modify: { stat: recovery, by: bonus }
