icon: 🧘
figures:
  size: 0.04
rules:
  - on: answered
    do:
      - heal: { amount: { each: size, per: full_energy } }
