icon: 👟
lasts: own_turns
per_source: true
rules:
  - on: always
    do:
      - modify: { stat: speed, by: power }
