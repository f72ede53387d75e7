icon: 🪞
slot: charm
drop: unique
figures:
  bonus: { base: 0.3, weighted: true }
rules:
  - on: dealing
    if:
      - below: [streak, 1]
    do:
      - boost: bonus
