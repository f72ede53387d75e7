branch: survie
row: 1
order: 2
icon: 🍖
ranks: 5
figures:
  max_energy_bonus: { per_level: 0.006 }
rules:
  - on: always
    do:
      - modify: { stat: max_energy, by: max_energy_bonus }
