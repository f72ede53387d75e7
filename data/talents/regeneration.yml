branch: survie
row: 1
order: 4
icon: 🌿
ranks: 5
figures:
  heal: { per_level: 0.001 }
rules:
  - on: turn_start
    do:
      - heal: { amount: { each: heal, per: full_energy } }
