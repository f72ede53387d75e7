icon: 📖
slot: charm
drop: { fixed: 25 }
figures:
  bonus: 0.1
rules:
  - on: always
    do:
      - modify: { stat: experience, by: bonus }
