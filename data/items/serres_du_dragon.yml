icon: 🐉
slot: feet
drop: unique
figures:
  per_second: { base: 0.12, weighted: true }
rules:
  - on: dealing
    do:
      - boost: { each: per_second, per: draw_seconds }
