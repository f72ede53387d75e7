icon: 🏋️
figures:
  size: 0.65
rules:
  - on: dealing
    if:
      - at_least: [draw_seconds, 2]
    do:
      - boost: size
