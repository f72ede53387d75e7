branch: survie
row: 0
order: 1
icon: ❤️
ranks: 5
figures:
  max_energy_bonus: { per_level: 0.01 }
rules:
  - on: always
    do:
      - modify: { stat: max_energy, by: max_energy_bonus }
