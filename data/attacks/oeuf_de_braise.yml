icon: 🥚
breath: 0
tags: [ranged]
announced: { answers: [kill], delay: 1, everyone: true }
figures:
  opening: 0.6
strike:
  min: 800
  avg: 1000
  max: 1150
  compare:
    - { own: attack, against: target_defense, weight: 1 }
rules:
  - on: answered
    do:
      - apply: { status: ouverture, to: self, power: opening, seconds: 3 }
  - on: after
    do:
      - apply: { status: brule }
