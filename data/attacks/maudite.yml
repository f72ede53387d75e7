icon: 😈
breath: 5
tags: [ranged]
strike:
  min: 60
  avg: 113
  max: 157
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
rules:
  - on: after
    do:
      - apply: { status: maudit }
