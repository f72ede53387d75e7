isEnabled: true
skillType: BOWS
bonusType: COOLDOWN
unlockTier: 4
cooldownSeconds: 45
icon: 🧿
duelWeight: heavy
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  damage_bonus: { base: 2.3, per_level: 0.05, weighted: true }
rules:
  - on: dealing
    if:
      - crit
    cooldown: cooldown_whole_seconds
    do:
      - boost: damage_bonus
