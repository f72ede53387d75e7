isEnabled: true
skillType: MACES
bonusType: COOLDOWN
unlockTier: 3
cooldownSeconds: 25
icon: 🕯️
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  flat_per_tick: { base: 1.4, per_level: 0.02, weighted: true }
  tick_count: 5
  duration_seconds: { of: tick_count }
  total: { of: flat_per_tick, by: tick_count, times: 0.01, helper: true, weighted: true }
rules:
  - on: dealt
    cooldown: cooldown_whole_seconds
    do:
      - apply:
          status: degats_continus
          to: enemies
          power: { each: flat_per_tick, per: full_energy, times: 0.01 }
          seconds: duration_seconds
