isEnabled: true
skillType: SWORDS
bonusType: PASSIVE
unlockTier: 1
icon: 🧍
figures:
  knockback_resistance: { base: 0.2, per_level: 0.003, max: 0.5, weighted: true }
rules:
  - on: always
    do:
      - modify: { stat: resistance, by: knockback_resistance }
