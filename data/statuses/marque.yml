icon: 📍
lasts: enemy_turns
per_source: true
rules:
  - on: targeted
    do:
      - boost: power
