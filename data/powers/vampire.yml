icon: 🧛
figures:
  drain: 0.3
rules:
  - on: dealt
    do:
      - heal: { amount: { each: drain, per: hit } }
