icon: 🗡️
breath: 4
tags: [melee]
figures:
  times: 1.6
strike:
  min: 40
  avg: 100
  max: 150
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.1
rules:
  - on: strike
    if:
      - below: [target_energy_share, 0.5]
    do:
      - scale: times
