icon: 🔪
on: weapon
max_level: 5
figures:
  bonus: { per_level: 0.02 }
rules:
  - on: dealing
    do:
      - boost: bonus
