icon: 🌊
breath: 0
tags: [ranged]
announced: { answers: [cover], everyone: true }
figures:
  opening: 1.5
strike:
  min: 1280
  avg: 1600
  max: 1840
  compare:
    - { own: attack, against: target_defense, weight: 1 }
rules:
  - on: answered
    do:
      - apply: { status: ouverture, to: self, power: opening, seconds: 3 }
