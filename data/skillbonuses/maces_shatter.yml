isEnabled: true
skillType: MACES
bonusType: COOLDOWN
unlockTier: 2
cooldownSeconds: 15
icon: 🌋
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  extra_damage: { base: 0.7, per_level: 0.015, weighted: true }
  slowness_level: { base: 2, weighted: true }
  duration_seconds: 3
rules:
  - on: dealt
    cooldown: cooldown_whole_seconds
    do:
      - damage: { to: enemies, amount: { each: extra_damage, per: plain_hit } }
      - apply: { status: lenteur, to: enemies, power: slowness_level, seconds: duration_seconds }
