icon: 🪨
breath: 6
tags: [ranged, copyable]
figures:
  chance: 0.4
strike:
  min: 50
  avg: 130
  max: 190
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0
miss: 0.2
rules:
  - on: after
    chance: chance
    do:
      - apply: { status: etourdi }
