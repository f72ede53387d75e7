icon: 👊
breath: 0
tags: [melee]
announced: { answers: [guard] }
figures:
  opening: 0.6
strike:
  min: 720
  avg: 900
  max: 1035
  compare:
    - { own: attack, against: target_defense, weight: 1 }
rules:
  - on: answered
    do:
      - apply: { status: ouverture, to: self, power: opening, seconds: 3 }
