isEnabled: true
skillType: SPEARS
bonusType: PASSIVE
unlockTier: 4
baseValue: 0.2
scalingPerLevel: 0.003
icon: 🎓
figures:
  damage_bonus: { of: calculateValue, weighted: true }
  attack_speed_fraction: { base: 0.4, per_level: 0.005, weighted: true }
rules:
  - on: dealing
    do:
      - boost: damage_bonus
  - on: always
    do:
      - modify: { stat: recovery, by: attack_speed_fraction }
