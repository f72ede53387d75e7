branch: survie
row: 3
order: 11
icon: 🦣
ranks: 1
figures:
  max_energy_bonus: 0.2
  defense_bonus: 0.15
rules:
  - on: always
    do:
      - modify: { stat: max_energy, by: max_energy_bonus }
      - modify: { stat: defense, by: defense_bonus }
