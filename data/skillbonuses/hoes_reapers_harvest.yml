isEnabled: true
skillType: HOES
bonusType: CONDITIONAL
unlockTier: 1
baseValue: 1
scalingPerLevel: 0.02
icon: 🌾
figures:
  damage_bonus: { of: calculateValue, weighted: true }
  target_hp_below: 0.25
rules:
  - on: dealing
    if:
      - below: [target_energy_share, target_hp_below]
    do:
      - boost: damage_bonus
