icon: 🪥
slot: swords
drop: { weighted: { level: 5, weight: 3 } }
figures:
  bonus: { base: 0.1, weighted: true }
rules:
  - on: always
    do:
      - modify: { stat: crit, by: bonus }
