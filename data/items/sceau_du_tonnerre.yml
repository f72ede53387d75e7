icon: 🌩️
slot: charm
drop: { weighted: { level: 30, weight: 1 } }
figures:
  bonus: { base: 0.1, weighted: true }
  stun_seconds: 1
rules:
  - on: dealt
    chance: bonus
    do:
      - apply: { status: assomme, seconds: stun_seconds }
