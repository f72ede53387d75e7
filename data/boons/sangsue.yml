icon: 🧛
figures:
  size: 0.07
rules:
  - on: dealt
    do:
      - heal: { amount: { each: size, per: hit } }
