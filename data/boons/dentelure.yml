icon: 🩸
figures:
  size: 0.19
  per_second: { of: size, times: 0.33333 }
rules:
  - on: dealt
    do:
      - apply: { status: degats_continus, power: { each: per_second, per: hit }, seconds: 3 }
