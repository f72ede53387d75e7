icon: 🔓
lasts: enemy_turns
rules:
  - on: targeted
    do:
      - boost: power
