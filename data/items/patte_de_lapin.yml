icon: 🐇
slot: charm
drop: scalable
figures:
  bonus: 0.08
rules:
  - on: always
    do:
      - modify: { stat: speed, by: bonus }
