isEnabled: true
skillType: HOES
bonusType: CONDITIONAL
unlockTier: 3
baseValue: 0.5
scalingPerLevel: 0.01
icon: 🌱
figures:
  damage_bonus: { of: calculateValue, weighted: true }
  self_hp_below: 0.5
rules:
  - on: dealing
    if:
      - below: [energy_share, self_hp_below]
    do:
      - boost: damage_bonus
