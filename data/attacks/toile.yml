icon: 🕸️
breath: 6
tags: [ranged]
strike:
  min: 10
  avg: 50
  max: 60
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.1
miss: 0.05
rules:
  - on: after
    do:
      - apply: { status: racine, seconds: 6 }
