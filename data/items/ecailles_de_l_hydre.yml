icon: 🐍
slot: legs
drop: unique
figures:
  drain: { base: 0.25, weighted: true }
rules:
  - on: dealt
    if:
      - below: [energy_share, 0.5]
    do:
      - heal: { amount: { each: drain, per: hit } }
