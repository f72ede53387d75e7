icon: 👛
slot: charm
drop: { limited: 30 }
figures:
  bonus: { base: 0.04, per_level: 0.002 }
rules:
  - on: always
    do:
      - modify: { stat: gems, by: bonus }
