isEnabled: true
skillType: TRIDENTS
bonusType: COOLDOWN
unlockTier: 2
cooldownSeconds: 20
icon: 🌊
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  extra_damage: { base: 0.3, per_level: 0.006, weighted: true }
  knockback: { base: 1.5, per_level: 0.02, weighted: true }
rules:
  - on: dealt
    cooldown: cooldown_whole_seconds
    do:
      - damage: { to: enemies, amount: { each: extra_damage, per: plain_hit } }
      - knockback: { to: enemies, force: knockback }
