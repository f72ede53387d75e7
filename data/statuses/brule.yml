icon: 🥵
lasts: slot
figures:
  cure_tick: 2
  cure_chance: 0.6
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
          avg: 20
          max: 32
          compare:
            - { own: attack, against: { each: 0.25, per: target_defense }, weight: 1 }
