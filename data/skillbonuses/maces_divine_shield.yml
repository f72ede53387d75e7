isEnabled: true
skillType: MACES
bonusType: COOLDOWN
unlockTier: 2
cooldownSeconds: 120
icon: 😇
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  survive_hp: 4
  left: { of: survive_hp, times: 0.01, helper: true, weighted: true }
  duration_seconds: 2
  shield_chance: { base: 1, helper: true, weighted: true }
rules:
  - on: fatal
    cooldown: cooldown_whole_seconds
    do:
      - survive: left
      - apply: { status: invulnerable, to: self, seconds: duration_seconds, chance: shield_chance }
