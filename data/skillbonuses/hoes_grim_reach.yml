isEnabled: true
skillType: HOES
bonusType: PASSIVE
unlockTier: 1
baseValue: 0.5
scalingPerLevel: 0.01
icon: 🦴
figures:
  damage_bonus: { of: calculateValue, weighted: true }
  reach_blocks: { base: 1, per_level: 0.013, max: 2, weighted: true }
rules:
  - on: dealing
    do:
      - boost: damage_bonus
  - on: always
    do:
      - modify: { stat: reach, by: reach_blocks }
