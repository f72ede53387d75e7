isEnabled: true
skillType: CROSSBOWS
bonusType: PROC
unlockTier: 2
procChance: 0.15
icon: 🧨
huntsOnly: true
figures:
  proc_chance: { of: procChance }
  extra_damage: { base: 0.55, per_level: 0.005, weighted: true }
rules:
  - on: dealt
    chance: proc_chance
    do:
      - damage: { to: others, amount: { each: extra_damage, per: plain_hit } }
