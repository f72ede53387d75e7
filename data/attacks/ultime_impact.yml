# The second turn of ultime.
icon: ☄️
breath: 0
tags: [melee]
figures:
  desperate: 0.45
strike:
  min: 175
  avg: 322
  max: 455
  compare:
    - { own: attack, against: target_defense, weight: 0.7 }
    - { own: { each: 3, per: speed }, against: target_speed, weight: 0.3 }
crit: 0.2
miss: 0.7
rules:
  - on: use
    if:
      - below: [energy_share, desperate]
    do:
      - miss: 0
  - on: after
    do:
      - apply: { status: ralenti }
