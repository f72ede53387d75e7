icon: 💨
breath: 4
tags: [melee]
figures:
  force: 2
strike:
  min: 40
  avg: 100
  max: 150
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    do:
      - knockback: { force: force }
