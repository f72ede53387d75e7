icon: 🌩️
figures:
  extra: 0.8
rules:
  - on: dealt
    cooldown: 20
    do:
      - damage: { amount: { each: extra, per: plain_hit } }
