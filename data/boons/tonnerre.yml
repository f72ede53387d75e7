icon: 🌩️
figures:
  size: 0.59
  crit: 0.1
rules:
  - on: always
    do:
      - modify: { stat: crit, by: crit }
  - on: dealt
    if:
      - crit
    do:
      - damage: { to: enemies, amount: { each: size, per: plain_hit } }
