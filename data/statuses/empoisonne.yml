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
          min: 12
          avg: 20
          max: 32
          compare:
            - { own: attack, against: 0, weight: 1 }
