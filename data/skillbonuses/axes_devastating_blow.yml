isEnabled: true
skillType: AXES
bonusType: PROC
unlockTier: 1
procChance: 0.08
icon: 💣
figures:
  proc_chance: { of: procChance }
  damage_bonus: { base: 0.5, per_level: 0.01, weighted: true }
rules:
  - on: dealing
    chance: proc_chance
    cooldown: 1.5
    do:
      - boost: damage_bonus
