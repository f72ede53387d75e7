isEnabled: true
skillType: SWORDS
bonusType: COOLDOWN
unlockTier: 4
cooldownSeconds: 30
icon: 🌀
showsReady: true
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  damage_bonus: { base: 0.45, per_level: 0.006, max: 1.5, weighted: true }
rules:
  - on: dealing
    if:
      - crit
    cooldown: cooldown_whole_seconds
    do:
      - boost: damage_bonus
