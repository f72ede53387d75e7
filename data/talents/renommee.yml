branch: utilite
row: 4
order: 16
icon: 📯
ranks: 5
masters: legende_utilitaire
figures:
  experience_bonus: { per_level: 0.01 }
  double_loot_bonus: { per_level: 0.01 }
rules:
  - on: always
    do:
      - modify: { stat: experience, by: experience_bonus }
      - modify: { stat: double_loot, by: double_loot_bonus }
