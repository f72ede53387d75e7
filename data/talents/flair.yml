branch: utilite
row: 1
order: 5
icon: 👃
ranks: 5
hunts_only: true
figures:
  loot_bonus: { per_level: 0.02 }
rules:
  - on: always
    do:
      - modify: { stat: loot, by: loot_bonus }
