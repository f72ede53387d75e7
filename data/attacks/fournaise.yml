icon: ♨️
breath: 0
tags: [ranged]
announced: { answers: [hold_back] }
figures:
  opening: 0.6
strike:
  min: 840
  avg: 1050
  max: 1208
  compare:
    - { own: attack, against: target_defense, weight: 1 }
rules:
  - on: answered
    do:
      - apply: { status: ouverture, to: self, power: opening, seconds: 3 }
  - on: after
    do:
      - apply: { status: brule }
