icon: ❄️
slot: head
drop: unique
figures:
  per_second: { base: 0.03, weighted: true }
  most: { base: 0.36, weighted: true }
rules:
  - on: dealing
    do:
      - boost: { each: per_second, per: still_seconds, max: most }
