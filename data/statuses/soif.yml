icon: 🧛
lasts: own_turns
rules:
  - on: dealt
    do:
      - heal: { amount: { each: power, per: hit } }
