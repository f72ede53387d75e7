icon: 🥾
slot: feet
drop: { fixed: 10 }
figures:
  bonus: 0.3
rules:
  - on: always
    if:
      - arena: water
    do:
      - modify: { stat: speed, by: bonus }
