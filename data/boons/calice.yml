icon: 🍷
figures:
  size: 0.17
  crit: 0.1
rules:
  - on: always
    do:
      - modify: { stat: crit, by: crit }
  - on: dealt
    if:
      - crit
    do:
      - heal: { amount: { each: size, per: hit } }
