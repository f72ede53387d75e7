icon: 😈
breath: 6
tags: [ranged]
strike:
  min: 60
  avg: 95
  max: 135
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
rules:
  - on: after
    do:
      - apply: { status: maudit }
