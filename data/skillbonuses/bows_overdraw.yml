isEnabled: true
skillType: BOWS
bonusType: CONDITIONAL
unlockTier: 2
icon: 🏹
figures:
  damage_bonus: { base: 0.1, per_level: 0.003, weighted: true }
  max_damage_bonus: { of: damage_bonus, times: 3, weighted: true }
  # A line from the base at 2 s, the shortest draw that counts, to the peak at 4.5 s.
  per_second: { of: damage_bonus, times: 0.8, helper: true, weighted: true }
  intercept: { of: damage_bonus, times: -0.6, helper: true, weighted: true }
rules:
  - on: dealing
    if:
      - above: [draw_seconds, 1.5]
    do:
      - boost: { plus: intercept, each: per_second, per: draw_seconds, max: max_damage_bonus }
