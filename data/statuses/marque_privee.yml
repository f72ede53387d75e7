icon: 📍
lasts: enemy_turns
per_source: true
rules:
  - on: targeted
    if:
      - from_giver
    do:
      - boost: power
