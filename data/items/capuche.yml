icon: 🧢
slot: head
drop: { limited: 15 }
figures:
  bonus: { base: 0.03, weighted: true }
rules:
  - on: always
    do:
      - modify: { stat: crit, by: bonus }
