icon: ⚙️
breath: 0
tags: [ranged]
announced: { answers: [interrupt], breath: 4, everyone: true }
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
