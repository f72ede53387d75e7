icon: 🪒
figures:
  size: 1.22
  chance: 0.4
rules:
  - on: dealing
    if:
      - target_has: degats_continus
    do:
      - boost: size
  - on: dealt
    chance: chance
    do:
      - apply: { status: degats_continus, power: { each: 0.01, per: hit }, seconds: 6 }
