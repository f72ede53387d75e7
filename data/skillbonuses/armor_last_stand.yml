isEnabled: true
skillType: ARMOR
bonusType: COOLDOWN
unlockTier: 4
cooldownSeconds: 120
icon: 🏰
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  survive_hp: 2
  left: { of: survive_hp, times: 0.01, helper: true, weighted: true }
rules:
  - on: fatal
    cooldown: cooldown_whole_seconds
    do:
      - survive: left
