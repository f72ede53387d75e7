icon: 🔊
breath: 4
figures:
  attack_left: 0.9
rules:
  - on: after
    do:
      - alter: { stat: attack, times: attack_left }
