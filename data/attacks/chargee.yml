icon: 🧲
breath: 7
tags: [melee, mobile, copyable]
figures:
  braced: 1.5
strike:
  min: 35
  avg: 62
  max: 90
  compare:
    - { own: attack, against: target_defense, weight: 0.7 }
    - { own: speed, against: target_speed, weight: 0.3 }
crit: 0.1
miss: 0.01
rules:
  - on: after
    do:
      - alter: { to: self, stat: defense, times: braced }
      - force: chargee_impact
