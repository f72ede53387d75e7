branch: utilite
row: 3
order: 13
icon: 🎩
ranks: 1
figures:
  boss_loot_bonus: 0.15
  experience_bonus: 0.15
  gems_bonus: 0.15
rules:
  - on: always
    do:
      - modify: { stat: boss_loot, by: boss_loot_bonus }
      - modify: { stat: experience, by: experience_bonus }
      - modify: { stat: gems, by: gems_bonus }
