icon: 🪃
breath: 9
tags: [ranged, copyable]
strike:
  min: 36
  avg: 70
  max: 120
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.3
miss: 0.05
rules:
  - on: after
    do:
      - apply: { status: cible }
