icon: 🐇
lasts: own_turns
figures:
  per_level: 0.2
rules:
  - on: always
    do:
      - modify: { stat: speed, by: { each: per_level, per: power } }
