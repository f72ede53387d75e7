icon: 🪨
figures:
  size: 0.11
rules:
  - on: taking
    do:
      - reduce: size
