icon: 🕊️
breath: 8
aims: fallen
tags: [spell]
prepared: true
cooldown_seconds: 60
heal:
  min: 300
  avg: 400
  max: 500
  compare:
    - { own: max_energy, against: energy, weight: 1 }
rules:
  - on: use
    do:
      - special: revive
