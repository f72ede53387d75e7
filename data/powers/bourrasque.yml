icon: 🌪️
figures:
  force: 2
rules:
  - on: dealt
    cooldown: 10
    do:
      - knockback: { force: force }
