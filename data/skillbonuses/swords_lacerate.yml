isEnabled: true
skillType: SWORDS
bonusType: PROC
unlockTier: 1
procChance: 0
icon: 🩸
figures:
  proc_chance: { of: procChance }
  bleed_per_tick: { base: 0.08, per_level: 0.001, weighted: true }
  tick_count: 5
  duration_seconds: { of: tick_count }
  bleed_total: { of: bleed_per_tick, by: tick_count, helper: true, weighted: true }
rules:
  - on: dealt
    chance: proc_chance
    do:
      - apply:
          status: degats_continus
          power: { each: bleed_per_tick, per: boosted_hit }
          seconds: duration_seconds
