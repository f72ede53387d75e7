isEnabled: true
skillType: SWORDS
bonusType: CONDITIONAL
unlockTier: 3
icon: 🎩
figures:
  damage_bonus: { base: 0.45, per_level: 0.006, weighted: true }
rules:
  - on: dealing
    if:
      - at_most: [nearby_enemies, 1]
    do:
      - boost: damage_bonus
