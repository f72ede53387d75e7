icon: 🌋
slot: chest
drop: unique
figures:
  bonus: { base: 0.08, weighted: true }
  crust: 0.1
rules:
  - on: taken
    do:
      - damage: { amount: { each: bonus, per: boosted_hit } }
  - on: answered
    do:
      - apply: { status: absorption, to: self, power: { each: crust, per: full_energy }, seconds: 9 }
