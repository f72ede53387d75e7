icon: 😈
breath: 5
tags: [ranged]
strike:
  min: 49
  avg: 77
  max: 110
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
rules:
  - on: after
    do:
      - apply: { status: maudit }
