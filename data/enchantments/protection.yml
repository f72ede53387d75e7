icon: 🛡️
on: armour
max_level: 4
figures:
  bonus: { per_level: 0.006 }
rules:
  - on: taking
    do:
      - reduce: bonus
