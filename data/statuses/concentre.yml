icon: 🧠
lasts: slot
figures:
  focus: 1.8
  last_tick: 2
rules:
  - on: turn_start
    if:
      - at_least: [tick, last_tick]
    do: [cure]
  - on: strike
    do:
      - scale: focus
