icon: ❤️
figures:
  size: 0.14
rules:
  - on: always
    do:
      - modify: { stat: max_energy, by: size }
