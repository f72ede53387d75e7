isEnabled: true
skillType: BOWS
bonusType: CONDITIONAL
unlockTier: 2
icon: 🏹
figures:
  damage_bonus: { base: 0.1, per_level: 0.003, weighted: true }
  max_damage_bonus: { of: damage_bonus, times: 3, weighted: true }
  per_second: { of: damage_bonus, times: 0.666666667, helper: true, weighted: true }
rules:
  - on: dealing
    if:
      - above: [draw_seconds, 1.5]
    do:
      - boost: { each: per_second, per: draw_seconds, max: max_damage_bonus }
