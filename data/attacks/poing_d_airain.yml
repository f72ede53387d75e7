icon: 👊
breath: 0
tags: [melee]
announced: { answers: [guard] }
figures:
  opening: 1.5
strike:
  min: 1152
  avg: 1440
  max: 1656
  compare:
    - { own: attack, against: target_defense, weight: 1 }
rules:
  - on: answered
    do:
      - apply: { status: ouverture, to: self, power: opening, seconds: 3 }
