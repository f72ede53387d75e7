icon: 🚷
lasts: slot
figures:
  chance: 0.2
  last_tick: 3
rules:
  - on: turn_start
    if:
      - at_least: [tick, last_tick]
    do: [cure]
  - on: turn_start
    chance: chance
    do: [lose_turn]
    else: [stack]
  - on: always
    if:
      - above: [stacks, 1]
    do:
      - modify: { stat: speed, times: 0 }
