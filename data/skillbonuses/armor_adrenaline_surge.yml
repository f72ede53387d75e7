isEnabled: true
skillType: ARMOR
bonusType: COOLDOWN
unlockTier: 2
baseValue: 1
scalingPerLevel: 0.02
cooldownSeconds: 45
icon: 💉
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  self_hp_below: 0.3
  speed_level: { of: calculateValue, base: 1, whole: true, weighted: true }
  strength_level: { of: calculateValue, base: 1, whole: true, weighted: true }
  duration_seconds: { of: calculateValue, base: 5, times: 2 }
  reduction: { base: 0.2, weighted: true }
rules:
  - on: taken
    if:
      - at_most: [energy_share, self_hp_below]
    cooldown: cooldown_whole_seconds
    do:
      - apply: { status: celerite, to: self, power: speed_level, seconds: duration_seconds }
      - apply: { status: force, to: self, power: strength_level, seconds: duration_seconds }
      - apply: { status: carapace, to: self, power: reduction, seconds: duration_seconds }
