icon: 🎻
figures:
  size: 0.31
rules:
  - on: dealing
    if:
      - below: [streak, 1]
    do:
      - boost: size
