icon: 😤
breath: 4
tags: [melee, copyable]
strike:
  min: 99
  avg: 180
  max: 254
  compare:
    - { own: attack, against: target_defense, weight: 0.5 }
    - own: { each: -1, per: speed, plus: 350 }
      against: { each: -1, per: target_speed, plus: 350 }
      weight: 0.5
crit: 0.05
miss: 0.1
rules:
  - on: use
    if:
      - below: [speed, target_speed]
    do:
      - miss: 0
  - on: strike
    do: [spare]
  - on: after
    do:
      - force: repos
