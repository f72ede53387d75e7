icon: 🩸
lasts: own_turns
per_source: true
rules:
  - on: turn_start
    do:
      - damage: { to: self, amount: { each: power, per: seconds } }
