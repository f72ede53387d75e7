isEnabled: true
skillType: CROSSBOWS
bonusType: CONDITIONAL
unlockTier: 1
icon: 🎯
figures:
  damage_bonus: { base: 0.25, per_level: 0.003, weighted: true }
  max_damage_bonus: { of: damage_bonus, times: 3, weighted: true }
  per_second: { of: damage_bonus, times: 0.666666667, helper: true, weighted: true }
  first_turn: { of: damage_bonus, times: 2, helper: true, weighted: true }
rules:
  - on: dealing
    if:
      - at_least: [still_seconds, 1.5]
    do:
      - boost: { each: per_second, per: still_seconds, max: max_damage_bonus }
