icon: 🧢
slot: head
drop: { limited: 15 }
figures:
  bonus: 0.03
rules:
  - on: always
    do:
      - modify: { stat: crit, by: bonus }
