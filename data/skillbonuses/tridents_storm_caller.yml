isEnabled: true
skillType: TRIDENTS
bonusType: PROC
unlockTier: 2
procChance: 0.15
icon: 🌩️
figures:
  proc_chance: { of: procChance }
  extra_damage: { base: 0.5, per_level: 0.01, weighted: true }
rules:
  - on: dealt
    chance: proc_chance
    do:
      - damage: { amount: { each: extra_damage, per: plain_hit } }
