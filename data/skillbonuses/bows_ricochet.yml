isEnabled: true
skillType: BOWS
bonusType: PROC
unlockTier: 3
procChance: 0.15
icon: ↪️
huntsOnly: true
figures:
  proc_chance: { of: procChance }
  extra_damage: { base: 0.55, per_level: 0.005, weighted: true }
rules:
  - on: dealt
    chance: proc_chance
    do:
      - damage: { to: another, amount: { each: extra_damage, per: plain_hit } }
