icon: 🪃
breath: 7
tags: [ranged, copyable]
strike:
  min: 24
  avg: 45
  max: 67
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.15
miss: 0.05
rules:
  - on: after
    do:
      - apply: { status: cible }
