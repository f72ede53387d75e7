isEnabled: true
skillType: SPEARS
bonusType: PASSIVE
unlockTier: 2
baseValue: 0.15
scalingPerLevel: 0.002
icon: 🏛️
figures:
  reduction: { of: calculateValue, max: 0.8, weighted: true }
rules:
  - on: taking
    if:
      - facing
    do:
      - reduce: reduction
