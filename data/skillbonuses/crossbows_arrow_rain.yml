isEnabled: true
skillType: CROSSBOWS
bonusType: COOLDOWN
unlockTier: 4
cooldownSeconds: 30
icon: 🌧️
duelWeight: heavy
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  extra_damage: { base: 0.12, per_level: 0.0018, max: 0.3, weighted: true }
  projectile_count: 15
  tick_count: 5
  per_wave: { of: projectile_count, times: 0.2, helper: true }
rules:
  - on: dealt
    cooldown: cooldown_whole_seconds
    do:
      - apply:
          status: degats_continus
          to: enemies
          power: { each: extra_damage, per: plain_hit, times: per_wave }
          seconds: tick_count
