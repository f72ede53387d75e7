icon: 🧱
figures:
  size: 0.47
rules:
  - on: dealing
    if:
      - below: [energy_share, 0.5]
    do:
      - boost: size
