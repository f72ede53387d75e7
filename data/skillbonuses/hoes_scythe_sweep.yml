isEnabled: true
skillType: HOES
bonusType: PROC
unlockTier: 3
procChance: 0.3
icon: 🌙
huntsOnly: true
figures:
  proc_chance: { of: procChance }
  extra_damage: { base: 0.45, per_level: 0.006, weighted: true }
rules:
  - on: dealt
    chance: proc_chance
    do:
      - damage: { to: others, amount: { each: extra_damage, per: plain_hit } }
