icon: 👻
lasts: slot
figures:
  early_tick: 3
  early_chance: 0.25
  last_tick: 5
  per_turn: 0.041667
rules:
  - on: turn_start
    if:
      - at_least: [tick, last_tick]
    do: [cure]
  - on: turn_start
    if:
      - at_least: [tick, early_tick]
    chance: early_chance
    do: [cure]
  - on: expire
    do:
      - suffer:
          min: 32
          avg: 56
          max: 80
          compare:
            - { own: attack, against: target_defense, weight: 1 }
          times:
            - { plus: 1, each: per_turn, per: turn, max: 2 }
