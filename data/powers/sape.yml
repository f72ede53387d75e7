icon: 🥀
figures:
  level: 1
rules:
  - on: dealt
    do:
      - apply: { status: faiblesse, power: level, seconds: 3 }
