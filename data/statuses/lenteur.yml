icon: 🐌
lasts: own_turns
control: true
figures:
  per_level: -0.15
rules:
  - on: always
    do:
      - modify: { stat: speed, by: { each: per_level, per: power } }
