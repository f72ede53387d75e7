icon: 🪃
figures:
  size: 0.70
rules:
  - on: dealt
    do:
      - damage: { to: others, amount: { each: size, per: hit } }
