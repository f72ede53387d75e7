icon: 🥇
figures:
  size: 0.47
rules:
  - on: dealing
    if:
      - at_least: [target_energy_share, 1]
    do:
      - boost: size
