icon: 🤢
lasts: slot
figures:
  cure_tick: 4
  cure_chance: 0.35
rules:
  - on: turn_start
    if:
      - at_least: [tick, cure_tick]
    chance: cure_chance
    do: [cure]
  - on: turn_start
    do:
      - suffer:
          min: 7
          avg: 19
          max: 34
          compare:
            - { own: attack, against: 0, weight: 1 }
