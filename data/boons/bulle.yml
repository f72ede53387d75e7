icon: 🫧
figures:
  size: 0.04
rules:
  - on: turn_start
    cooldown: 300
    do:
      - apply: { status: absorption, to: self, power: { each: size, per: full_energy }, seconds: 300 }
