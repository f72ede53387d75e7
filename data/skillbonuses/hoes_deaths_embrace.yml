isEnabled: true
skillType: HOES
bonusType: COOLDOWN
unlockTier: 4
baseValue: 1
scalingPerLevel: 0.02
cooldownSeconds: 60
icon: 💀
duelWeight: heavy
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  damage_bonus: { of: calculateValue, weighted: true }
  survive_fraction: { base: 0.2, weighted: true }
rules:
  - on: dealing
    do:
      - boost: damage_bonus
  - on: fatal
    cooldown: cooldown_whole_seconds
    do:
      - survive: survive_fraction
