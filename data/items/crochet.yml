icon: 🕸️
slot: charm
drop: unique
figures:
  bonus: { base: 0.15, weighted: true }
rules:
  - on: dealt
    chance: bonus
    do:
      - apply: { status: racine, seconds: 3 }
