icon: 🌵
on: armour
max_level: 3
figures:
  bonus: { per_level: 0.008 }
rules:
  - on: taken
    if:
      - tag: melee
    do:
      - damage: { amount: { each: bonus, per: boosted_hit } }
