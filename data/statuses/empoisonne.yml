icon: 🤢
lasts: slot
figures:
  cure_tick: 3
  cure_chance: 0.5
rules:
  - on: turn_start
    if:
      - at_least: [tick, cure_tick]
    chance: cure_chance
    do: [cure]
  - on: turn_start
    do:
      - suffer:
          min: 10
          avg: 15
          max: 25
          compare:
            - { own: attack, against: 0, weight: 1 }
