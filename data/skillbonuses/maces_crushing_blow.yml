isEnabled: true
skillType: MACES
bonusType: PROC
unlockTier: 1
procChance: 0.12
icon: 🪨
figures:
  proc_chance: { of: procChance }
  damage_bonus: { base: 0.34, per_level: 0.008, weighted: true }
rules:
  - on: dealing
    chance: proc_chance
    do:
      - boost: damage_bonus
