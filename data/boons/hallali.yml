icon: 📯
figures:
  size: 0.95
  below: 0.7
rules:
  - on: dealing
    if:
      - below: [target_energy_share, below]
    do:
      - boost: size
