icon: 🪃
breath: 7
tags: [ranged, copyable]
strike:
  min: 34
  avg: 63
  max: 94
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.15
miss: 0.05
rules:
  - on: after
    do:
      - apply: { status: cible }
