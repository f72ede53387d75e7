isEnabled: true
skillType: SWORDS
bonusType: CONDITIONAL
unlockTier: 3
icon: 🌹
figures:
  damage_bonus: { base: 0.5, per_level: 0.01, weighted: true }
  target_hp_below: 0.3
rules:
  - on: dealing
    if:
      - at_most: [target_energy_share, target_hp_below]
    do:
      - boost: damage_bonus
