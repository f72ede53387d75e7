isEnabled: true
skillType: CROSSBOWS
bonusType: CONDITIONAL
unlockTier: 4
icon: 🥇
figures:
  damage_bonus: { base: 0.83, per_level: 0.01, weighted: true }
  target_hp_at_least: 0.99
rules:
  - on: dealing
    if:
      - at_least: [target_energy_share, target_hp_at_least]
    do:
      - boost: damage_bonus
