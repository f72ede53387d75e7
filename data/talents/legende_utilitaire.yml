branch: utilite
row: 4
order: 15
icon: 🌟
ranks: 1
capstone: true
figures:
  speed_bonus: 0.1
  loot_bonus: 0.1
  experience_bonus: 0.1
  double_loot_bonus: 0.05
rules:
  - on: always
    do:
      - modify: { stat: speed, by: speed_bonus }
      - modify: { stat: loot, by: loot_bonus }
      - modify: { stat: experience, by: experience_bonus }
      - modify: { stat: double_loot, by: double_loot_bonus }
