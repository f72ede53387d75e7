branch: utilite
row: 2
order: 9
icon: 📜
ranks: 8
hunts_only: true
figures:
  boss_loot_bonus: { per_level: 0.02 }
rules:
  - on: always
    do:
      - modify: { stat: boss_loot, by: boss_loot_bonus }
