icon: 👛
slot: charm
drop: { limited: 30 }
figures:
  bonus: 0.1
rules:
  - on: always
    do:
      - modify: { stat: gems, by: bonus }
