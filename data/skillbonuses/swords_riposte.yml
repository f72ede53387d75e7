isEnabled: true
skillType: SWORDS
bonusType: COOLDOWN
unlockTier: 2
cooldownSeconds: 10
icon: 🤺
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  damage_bonus: { base: 0.83, per_level: 0.01, max: 2, weighted: true }
  duration_seconds: 3
rules:
  - on: taken
    if:
      - guarding
    cooldown: cooldown_whole_seconds
    do:
      - apply: { status: ferveur, to: self, power: damage_bonus, seconds: duration_seconds }
