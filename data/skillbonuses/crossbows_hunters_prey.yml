isEnabled: true
skillType: CROSSBOWS
bonusType: CONDITIONAL
unlockTier: 2
icon: 🦌
figures:
  damage_bonus: { base: 0.45, per_level: 0.006, weighted: true }
  target_hp_below: 0.5
rules:
  - on: dealing
    if:
      - below: [target_energy_share, target_hp_below]
    do:
      - boost: damage_bonus
