icon: ↩️
lasts: slot
figures:
  first_tick: 2
  first_escape: 0.05
  second_tick: 4
  second_escape: 0.1925
  last_tick: 5
rules:
  - on: turn_start
    if:
      - at_least: [tick, last_tick]
    do: [cure]
  - on: turn_start
    if:
      - at_least: [tick, first_tick]
      - at_most: [tick, first_tick]
    chance: first_escape
    do: [cure]
    else:
      - suffer: &return
          min: 15
          avg: 26
          max: 39
          compare:
            - { own: attack, against: { each: 0.25, per: target_defense }, weight: 1 }
  - on: turn_start
    if:
      - at_least: [tick, second_tick]
      - at_most: [tick, second_tick]
    chance: second_escape
    do: [cure]
    else:
      - suffer: *return
