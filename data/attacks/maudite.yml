icon: 😈
breath: 6
tags: [ranged]
strike:
  min: 50
  avg: 85
  max: 115
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
rules:
  - on: after
    do:
      - apply: { status: maudit }
