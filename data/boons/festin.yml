icon: 🍖
figures:
  size: 0.03
rules:
  - on: kill
    do:
      - heal: { amount: { each: size, per: full_energy } }
