icon: 🔥
on: weapon
max_level: 2
figures:
  bonus: { per_level: 0.012 }
rules:
  - on: dealt
    do:
      - apply: { status: degats_continus, power: { each: bonus, per: boosted_hit }, seconds: 3 }
