icon: 😖
lasts: slot
figures:
  chance: 0.5
  last_tick: 2
rules:
  - on: turn_start
    if:
      - at_least: [tick, last_tick]
    do: [cure]
  - on: turn_start
    chance: chance
    do: [lose_turn]
