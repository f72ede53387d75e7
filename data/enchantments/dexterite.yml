icon: 🎯
on: weapon
max_level: 2
figures:
  bonus: { per_level: 0.04 }
rules:
  - on: always
    do:
      - modify: { stat: crit, by: bonus }
