icon: 💚
breath: 5
aims: ally
tags: [spell]
prepared: true
cooldown_seconds: 9
requires:
  - below: [target_energy_share, 1]
heal:
  min: 250
  avg: 320
  max: 420
  compare:
    - { own: max_energy, against: energy, weight: 1 }
