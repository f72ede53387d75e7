icon: 🤺
figures:
  size: 0.45
rules:
  - on: answered
    do:
      - damage: { amount: { each: size, per: full_energy } }
