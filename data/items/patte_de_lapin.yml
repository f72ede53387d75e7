icon: 🐇
slot: charm
drop: scalable
figures:
  bonus: { base: 0.04, per_level: 0.001, max: 0.15, weighted: true }
rules:
  - on: always
    do:
      - modify: { stat: speed, by: bonus }
