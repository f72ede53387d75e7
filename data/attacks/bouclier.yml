icon: 🛡️
breath: 6
tags: [melee, guard, copyable]
strike:
  min: 44
  avg: 79
  max: 108
  compare:
    - { own: defense, against: target_defense, weight: 0.15 }
    - { own: attack, against: target_defense, weight: 0.85 }
crit: 0.05
miss: 0.01
rules:
  - on: after
    do:
      - apply: { status: affaibli }
