icon: 🪃
breath: 7
tags: [ranged, copyable]
strike:
  min: 18
  avg: 35
  max: 50
  compare:
    - { own: attack, against: { each: 0.25, per: target_defense }, weight: 1 }
crit: 0.15
miss: 0.05
rules:
  - on: after
    do:
      - apply: { status: cible }
