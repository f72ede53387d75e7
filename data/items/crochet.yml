icon: 🕸️
slot: charm
drop: unique
figures:
  bonus: { base: 0.15, weighted: true }
  stolen: 6
rules:
  - on: dealt
    chance: bonus
    do:
      - apply: { status: racine, seconds: 3 }
  - on: answered
    do:
      - steal: stolen
