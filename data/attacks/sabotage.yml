icon: 🛠️
breath: 2
tags: [melee, guard, copyable]
figures:
  chance: 0.6
  backfire: 1.5
strike:
  min: 59
  avg: 86
  max: 173
  compare:
    - { own: attack, against: target_attack, weight: 0.75 }
    - { own: speed, against: target_speed, weight: 0.25 }
crit: 0.15
miss: 0.05
rules:
  - on: strike
    if:
      - can_take: paralyse
    chance: chance
    do:
      - apply: { status: paralyse, to: self }
      - scale: backfire
