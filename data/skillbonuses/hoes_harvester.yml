isEnabled: true
skillType: HOES
bonusType: PASSIVE
unlockTier: 2
baseValue: 0.1
scalingPerLevel: 0.001
icon: 🧺
figures:
  damage_bonus: { of: calculateValue, cap: { base: 0.1, per_level: 0.001 }, weighted: true }
  coin_bonus: { of: damage_bonus, max: 0.2, weighted: true }
rules:
  - on: dealing
    do:
      - boost: damage_bonus
  - on: always
    do:
      - modify: { stat: gems, by: coin_bonus }
