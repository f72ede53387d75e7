icon: 🌬️
figures:
  size: 0.74
rules:
  - on: always
    do:
      - modify: { stat: recovery, by: size }
