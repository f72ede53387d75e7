isEnabled: true
skillType: SPEARS
bonusType: PROC
unlockTier: 1
baseValue: 1.5
scalingPerLevel: 0.01
procChance: 0.1
icon: 📌
figures:
  proc_chance: { of: procChance }
  damage_bonus: { of: calculateValue, base: -1, max: 2, weighted: true }
rules:
  - on: dealing
    chance: proc_chance
    do:
      - boost: damage_bonus
