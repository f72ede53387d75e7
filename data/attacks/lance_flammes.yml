icon: 🔥
breath: 0
tags: [ranged]
announced: { answers: [interrupt], breath: 3, everyone: true }
figures:
  opening: 0.6
strike:
  min: 400
  avg: 500
  max: 575
  compare:
    - { own: attack, against: target_defense, weight: 1 }
rules:
  - on: answered
    do:
      - apply: { status: ouverture, to: self, power: opening, seconds: 3 }
  - on: after
    do:
      - apply: { status: brule }
