isEnabled: true
skillType: BOWS
bonusType: CONDITIONAL
unlockTier: 1
icon: 🐺
huntsOnly: true
figures:
  per_ally: { base: 0.2, per_level: 0.004, weighted: true }
  max_allies: 3
  max_damage_bonus: { of: per_ally, by: max_allies, weighted: true }
rules:
  - on: dealing
    do:
      - boost: { each: per_ally, per: allies, max: max_damage_bonus }
