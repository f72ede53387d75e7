isEnabled: true
skillType: TRIDENTS
bonusType: COOLDOWN
unlockTier: 4
cooldownSeconds: 60
icon: 🐋
duelWeight: heavy
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  damage_bonus: { base: 2, per_level: 0.04, weighted: true }
  extra_damage: { of: damage_bonus, base: 1, weighted: true }
rules:
  - on: dealing
    cooldown: cooldown_whole_seconds
    do:
      - boost: damage_bonus
  - on: dealt
    if:
      - fired
    do:
      - damage: { to: others, amount: { each: extra_damage, per: plain_hit } }
