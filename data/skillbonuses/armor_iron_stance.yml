isEnabled: true
skillType: ARMOR
bonusType: CONDITIONAL
unlockTier: 1
baseValue: 0.3
scalingPerLevel: 0.006
icon: 🗿
figures:
  reduction: { of: calculateValue, max: 0.8, weighted: true }
rules:
  - on: taking
    if:
      - at_least: [still_seconds, 1]
    do:
      - reduce: reduction
