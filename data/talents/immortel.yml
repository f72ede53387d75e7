branch: survie
row: 4
order: 15
icon: 👑
ranks: 1
capstone: true
figures:
  max_energy_bonus: 0.15
  defense_bonus: 0.15
  lifesteal: 0.05
rules:
  - on: always
    do:
      - modify: { stat: max_energy, by: max_energy_bonus }
      - modify: { stat: defense, by: defense_bonus }
  - on: dealt
    do:
      - heal: { amount: { each: lifesteal, per: hit } }
