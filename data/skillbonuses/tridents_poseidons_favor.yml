isEnabled: true
skillType: TRIDENTS
bonusType: PASSIVE
unlockTier: 2
baseValue: 1
scalingPerLevel: 0.02
icon: 🐬
figures:
  damage_bonus: { of: calculateValue, times: 0.1, weighted: true }
  grace_level: { of: calculateValue, base: 1, whole: true, helper: true, weighted: true }
  grace_seconds: { base: 10, helper: true }
rules:
  - on: dealing
    do:
      - boost: damage_bonus
  - on: dealt
    if:
      - arena: water
    do:
      - apply: { status: celerite, to: self, power: grace_level, seconds: grace_seconds }
