icon: 😈
breath: 5
tags: [ranged]
strike:
  min: 56
  avg: 105
  max: 145
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
rules:
  - on: after
    do:
      - apply: { status: maudit }
