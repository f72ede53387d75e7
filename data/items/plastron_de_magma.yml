icon: 🌋
slot: chest
drop: unique
figures:
  bonus: 0.08
rules:
  - on: taken
    do:
      - damage: { amount: { each: bonus, per: boosted_hit } }
