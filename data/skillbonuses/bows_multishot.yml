isEnabled: true
skillType: BOWS
bonusType: PROC
unlockTier: 2
procChance: 0.2
icon: 🔱
figures:
  proc_chance: { of: procChance }
  projectile_count: { base: 2, per_level: 0.025, whole: true, max: 4 }
  extra_damage: { base: 0.5, weighted: true }
rules:
  - on: dealt
    chance: proc_chance
    do:
      - damage: { amount: { each: extra_damage, per: plain_hit, times: projectile_count } }
