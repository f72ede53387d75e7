isEnabled: true
skillType: SPEARS
bonusType: PASSIVE
unlockTier: 1
baseValue: 0.5
scalingPerLevel: 0.01
icon: 📏
figures:
  reach_blocks: { of: calculateValue, weighted: true }
rules:
  - on: always
    do:
      - modify: { stat: reach, by: reach_blocks }
