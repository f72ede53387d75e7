icon: 🪓
slot: axes
drop: unique
figures:
  bonus: { base: 0.05, weighted: true }
  rage: 3
rules:
  - on: dealt
    cooldown: 15
    do:
      - apply:
          status: degats_continus
          to: enemies
          power: { each: bonus, per: plain_hit }
          seconds: 6
  - on: answered
    do:
      - apply: { status: force, to: self, power: rage, seconds: 3 }
