icon: 🔥
breath: 8
tags: [ranged]
figures:
  chance: 0.98
strike:
  min: 65
  avg: 122
  max: 166
  compare:
    - { own: attack, against: { each: 0.25, per: target_defense }, weight: 1 }
crit: 0.1
miss: 0.2
rules:
  - on: after
    chance: chance
    do:
      - apply: { status: brule }
