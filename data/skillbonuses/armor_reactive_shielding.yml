isEnabled: true
skillType: ARMOR
bonusType: COOLDOWN
unlockTier: 4
baseValue: 1
scalingPerLevel: 0.01
cooldownSeconds: 30
icon: 🔰
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  reduction: { of: calculateValue, base: 0.5, times: 0.25, max: 0.8, weighted: true }
  trigger_hit_fraction: 0.1
  duration_seconds: 5
rules:
  - on: taking
    if:
      - at_least: [hit_share, trigger_hit_fraction]
    cooldown: cooldown_whole_seconds
    do:
      - reduce: reduction
      - apply: { status: carapace, to: self, power: reduction, seconds: duration_seconds }
