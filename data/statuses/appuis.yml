icon: 🦶
lasts: own_turns
per_source: true
rules:
  - on: strike
    do:
      - scale: power
