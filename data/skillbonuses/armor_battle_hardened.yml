isEnabled: true
skillType: ARMOR
bonusType: PASSIVE
unlockTier: 1
baseValue: 0.2
scalingPerLevel: 0.004
icon: 🦾
figures:
  reduction: { of: calculateValue, max: 0.8, weighted: true }
rules:
  - on: taking
    do:
      - reduce: reduction
