icon: 🛡️
breath: 6
tags: [melee, guard, copyable]
strike:
  min: 49
  avg: 89
  max: 123
  compare:
    - { own: defense, against: target_defense, weight: 0.35 }
    - { own: attack, against: target_defense, weight: 0.65 }
crit: 0.05
miss: 0.01
rules:
  - on: after
    do:
      - apply: { status: affaibli }
