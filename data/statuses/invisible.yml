icon: 🫥
lasts: toggled
hides: true
figures:
  speed_left: 0.6
rules:
  - on: always
    do:
      - modify: { stat: speed, times: speed_left }
