icon: 😈
breath: 5
tags: [ranged]
strike:
  min: 76
  avg: 140
  max: 196
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
rules:
  - on: after
    do:
      - apply: { status: maudit }
