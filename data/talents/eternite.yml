branch: survie
row: 4
order: 16
icon: ♾️
ranks: 5
masters: immortel
figures:
  lifesteal: { per_level: 0.005 }
rules:
  - on: dealt
    if:
      - below: [energy_share, 0.5]
    do:
      - heal: { amount: { each: lifesteal, per: hit } }
