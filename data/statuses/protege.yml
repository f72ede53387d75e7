icon: 💞
lasts: slot
figures:
  defense_times: 1.4
  last_tick: 3
rules:
  - on: turn_start
    if:
      - at_least: [tick, last_tick]
    do: [cure]
  - on: always
    do:
      - modify: { stat: defense, times: defense_times }
