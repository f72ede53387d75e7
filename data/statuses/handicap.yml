icon: 🦵
lasts: own_turns
control: true
immunity_rounds: 2
figures:
  speed_left: 0.6
rules:
  - on: always
    do:
      - modify: { stat: speed, times: speed_left }
