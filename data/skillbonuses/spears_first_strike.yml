isEnabled: true
skillType: SPEARS
bonusType: PASSIVE
unlockTier: 1
baseValue: 0.3
scalingPerLevel: 0.005
icon: 🥇
figures:
  damage_bonus: { of: calculateValue, weighted: true }
  target_hp_at_least: 1
rules:
  - on: dealing
    if:
      - at_least: [target_energy_share, target_hp_at_least]
    do:
      - boost: damage_bonus
