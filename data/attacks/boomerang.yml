icon: 🪃
breath: 7
tags: [ranged, copyable]
strike:
  min: 24
  avg: 45
  max: 65
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.3
miss: 0.05
rules:
  - on: after
    do:
      - apply: { status: cible }
