icon: ❄️
breath: 4
tags: [ranged]
figures:
  level: 3
strike:
  min: 32
  avg: 80
  max: 120
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    do:
      - apply: { status: fatigue, power: level, seconds: 6 }
