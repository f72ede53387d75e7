icon: 🪥
slot: swords
drop: { weighted: { level: 5, weight: 3 } }
figures:
  bonus: 0.1
rules:
  - on: always
    do:
      - modify: { stat: crit, by: bonus }
