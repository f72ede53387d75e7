icon: 🍀
on: weapon
max_level: 3
figures:
  bonus: { per_level: 0.05 }
rules:
  - on: always
    do:
      - modify: { stat: loot, by: bonus }
