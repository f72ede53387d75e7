isEnabled: true
skillType: HOES
bonusType: COOLDOWN
unlockTier: 4
cooldownSeconds: 25
icon: 👻
duelWeight: heavy
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  extra_damage: { base: 2, per_level: 0.04, weighted: true }
rules:
  - on: dealt
    cooldown: cooldown_whole_seconds
    do:
      - damage: { to: enemies, amount: { each: extra_damage, per: plain_hit } }
