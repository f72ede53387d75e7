isEnabled: true
skillType: MACES
bonusType: COOLDOWN
unlockTier: 4
baseValue: 2
scalingPerLevel: 0.03
cooldownSeconds: 90
icon: 🌟
duelWeight: heavy
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  damage_bonus: { of: calculateValue, base: -1, weighted: true }
  speed_level: { base: 1, weighted: true }
  duration_seconds: 10
rules:
  - on: dealt
    cooldown: cooldown_whole_seconds
    do:
      - apply: { status: ferveur, to: self, power: damage_bonus, seconds: duration_seconds }
      - apply: { status: celerite, to: self, power: speed_level, seconds: duration_seconds }
