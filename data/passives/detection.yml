icon: 👁️
rules:
  - on: always
    do:
      - modify: { stat: detection, by: 1 }
