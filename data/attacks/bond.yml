icon: 🐾
breath: 0
tags: [melee]
announced: { answers: [guard] }
figures:
  opening: 0.6
  bleed: 0.035
strike:
  min: 320
  avg: 400
  max: 460
  compare:
    - { own: attack, against: target_defense, weight: 1 }
rules:
  - on: answered
    do:
      - apply: { status: ouverture, to: self, power: opening, seconds: 3 }
  - on: after
    do:
      - apply: { status: degats_continus, power: { each: bleed, per: hit }, seconds: 6 }
