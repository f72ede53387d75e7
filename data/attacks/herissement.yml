icon: 🦔
breath: 0
tags: [ranged]
announced: { answers: [hold_back] }
figures:
  opening: 0.6
strike:
  min: 384
  avg: 480
  max: 552
  compare:
    - { own: attack, against: target_defense, weight: 1 }
rules:
  - on: answered
    do:
      - apply: { status: ouverture, to: self, power: opening, seconds: 3 }
