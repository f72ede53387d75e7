isEnabled: true
skillType: SWORDS
bonusType: CONDITIONAL
unlockTier: 3
icon: ✋
figures:
  reduction: { base: 0.3, per_level: 0.005, max: 0.6, weighted: true }
rules:
  - on: taking
    if:
      - guarding
    do:
      - reduce: reduction
