icon: ⚱️
slot: charm
drop: unique
figures:
  bonus: { base: 0.6, weighted: true }
  drain: { base: 0.2, weighted: true }
rules:
  - on: dealing
    if:
      - tag: spell
    do:
      - boost: bonus
  - on: dealt
    if:
      - tag: spell
    do:
      - heal: { amount: { each: drain, per: hit } }
