icon: 🛏️
breath: 0
aims: self
tags: [guard]
figures:
  full_uses: 3
  worn: 0.25
heal:
  min: 12
  avg: 45
  max: 77
  compare:
    - { own: max_energy, against: energy, weight: 1 }
rules:
  - on: use
    if:
      - at_least: [uses, full_uses]
    do:
      - scale: worn
