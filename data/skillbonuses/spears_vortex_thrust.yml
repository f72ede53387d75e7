isEnabled: true
skillType: SPEARS
bonusType: COOLDOWN
unlockTier: 2
cooldownSeconds: 18
icon: 🌀
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  pull: { base: 0.8, weighted: true }
  slowness_level: { base: 2, weighted: true }
  duration_seconds: 2
rules:
  - on: dealt
    cooldown: cooldown_whole_seconds
    do:
      - knockback: { to: enemies, force: pull }
      - apply: { status: lenteur, to: enemies, power: slowness_level, seconds: duration_seconds }
