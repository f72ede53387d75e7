icon: 🌩️
slot: charm
drop: { weighted: { level: 30, weight: 1 } }
figures:
  bonus: 0.1
  stun_seconds: 1
rules:
  - on: dealt
    chance: bonus
    do:
      - apply: { status: assomme, seconds: stun_seconds }
