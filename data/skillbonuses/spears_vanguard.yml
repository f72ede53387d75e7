isEnabled: true
skillType: SPEARS
bonusType: COOLDOWN
unlockTier: 3
cooldownSeconds: 20
icon: 🚩
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  extra_damage: { base: 1, per_level: 0.033, weighted: true }
rules:
  - on: dealt
    cooldown: cooldown_whole_seconds
    do:
      - damage: { to: enemies, amount: { each: extra_damage, per: plain_hit } }
