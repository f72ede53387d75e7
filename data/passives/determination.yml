icon: 🧗
figures:
  time_left: 0.5
rules:
  - on: always
    do:
      - modify: { stat: control_time, times: time_left }
