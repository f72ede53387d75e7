icon: 🥾
slot: feet
drop: { fixed: 10 }
figures:
  bonus: { base: 0.3, weighted: true }
rules:
  - on: always
    if:
      - arena: water
    do:
      - modify: { stat: speed, by: bonus }
