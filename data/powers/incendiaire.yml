icon: 🔥
figures:
  chance: 0.3
rules:
  - on: dealt
    chance: chance
    do:
      - apply: { status: brule }
