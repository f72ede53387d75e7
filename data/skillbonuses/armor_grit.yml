isEnabled: true
skillType: ARMOR
bonusType: CONDITIONAL
unlockTier: 3
baseValue: 0.5
scalingPerLevel: 0.01
icon: 😬
figures:
  self_hp_below: 0.5
  max_reduction: { of: calculateValue, times: 0.5, max: 0.8, weighted: true }
  slope: { of: max_reduction, times: -2, helper: true, weighted: true }
rules:
  - on: taking
    if:
      - below: [energy_share_after, self_hp_below]
    do:
      - reduce: { plus: max_reduction, each: slope, per: energy_share_after }
