icon: 🌋
slot: chest
drop: unique
figures:
  bonus: { base: 0.08, weighted: true }
rules:
  - on: taken
    do:
      - damage: { amount: { each: bonus, per: boosted_hit } }
