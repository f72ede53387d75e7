icon: 🪃
breath: 7
tags: [ranged, copyable]
strike:
  min: 35
  avg: 69
  max: 115
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.3
miss: 0.05
rules:
  - on: after
    do:
      - apply: { status: cible }
