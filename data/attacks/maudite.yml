icon: 😈
breath: 5
tags: [ranged]
strike:
  min: 75
  avg: 138
  max: 192
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
rules:
  - on: after
    do:
      - apply: { status: maudit }
