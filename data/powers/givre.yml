icon: ❄️
figures:
  level: 6
rules:
  - on: dealt
    cooldown: 15
    do:
      - apply: { status: lenteur, power: level, seconds: 3 }
