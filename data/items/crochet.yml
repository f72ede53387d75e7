icon: 🕸️
slot: charm
drop: unique
figures:
  bonus: 0.15
rules:
  - on: dealt
    chance: bonus
    do:
      - apply: { status: racine, seconds: 3 }
