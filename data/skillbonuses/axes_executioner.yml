isEnabled: true
skillType: AXES
bonusType: CONDITIONAL
unlockTier: 2
icon: ⚰️
figures:
  damage_bonus: { base: 0.4, per_level: 0.008, weighted: true }
  target_hp_below: 0.4
rules:
  - on: dealing
    if:
      - at_most: [target_energy_share, target_hp_below]
    do:
      - boost: damage_bonus
