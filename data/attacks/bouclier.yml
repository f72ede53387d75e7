icon: 🛡️
breath: 6
tags: [melee, guard, copyable]
strike:
  min: 47
  avg: 86
  max: 119
  compare:
    - { own: defense, against: target_defense, weight: 0.8 }
    - { own: attack, against: target_defense, weight: 0.2 }
crit: 0.05
miss: 0.01
rules:
  - on: after
    do:
      - apply: { status: affaibli }
