icon: 💨
breath: 1
tags: [ranged, guard]
figures:
  repeated: -0.12
  cursed: 1.3
  slow_chance: 0.4
  speed_left: 0.85
  stolen: 1
strike:
  min: 15
  avg: 30
  max: 40
  compare:
    - { own: attack, against: target_defense, weight: 0.7 }
    - { own: speed, against: target_speed, weight: 0.3 }
crit: 0.01
miss: 0.1
rules:
  - on: after
    if:
      - below: [target_breath, stolen]
    do:
      - alter: { stat: speed, times: speed_left }
  - on: after
    if:
      - at_least: [target_breath, stolen]
    chance: slow_chance
    do:
      - alter: { stat: speed, times: speed_left }
    else:
      - steal: stolen
  - on: strike
    if:
      - target_has: maudit
    do:
      - scale: cursed
  - on: strike
    do:
      - scale: { plus: 1, each: repeated, per: streak }
