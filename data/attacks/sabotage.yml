icon: 🛠️
breath: 2
tags: [melee, guard, copyable]
figures:
  per_breath: 0.03
  chance: 0.6
  backfire: 1.5
strike:
  min: 32
  avg: 62
  max: 89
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
  - on: strike
    do:
      - scale: { plus: 1, each: per_breath, per: target_breath }
