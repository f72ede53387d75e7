icon: 🌵
figures:
  size: 0.31
rules:
  - on: taken
    do:
      - damage: { amount: { each: size, per: boosted_hit } }
