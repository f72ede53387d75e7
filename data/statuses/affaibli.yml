icon: 🤧
lasts: slot
figures:
  attack_left: 0.5
  last_tick: 2
rules:
  - on: turn_start
    if:
      - at_least: [tick, last_tick]
    do: [cure]
  - on: always
    do:
      - modify: { stat: attack, times: attack_left }
