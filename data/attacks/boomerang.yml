icon: 🪃
breath: 7
tags: [ranged, copyable]
strike:
  min: 36
  avg: 68
  max: 99
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.15
miss: 0.05
rules:
  - on: after
    do:
      - apply: { status: cible }
