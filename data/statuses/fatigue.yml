icon: 🥱
lasts: own_turns
figures:
  per_level: -0.1
rules:
  - on: always
    do:
      - modify: { stat: recovery, by: { each: per_level, per: power } }
