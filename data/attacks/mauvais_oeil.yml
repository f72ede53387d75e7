icon: 🧿
breath: 3
tags: [ranged]
figures:
  bonus: 0.3
strike:
  min: 24
  avg: 60
  max: 90
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    do:
      - apply: { status: marque, power: bonus, seconds: 6 }
