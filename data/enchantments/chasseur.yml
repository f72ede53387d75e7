icon: 🐾
on: armour
max_level: 3
figures:
  bonus: { per_level: 0.0075 }
rules:
  - on: always
    do:
      - modify: { stat: elite_chance, by: bonus }
