icon: 👁️
figures:
  size: 0.28
rules:
  - on: always
    do:
      - modify: { stat: crit, by: size }
