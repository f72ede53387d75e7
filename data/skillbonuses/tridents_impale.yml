isEnabled: true
skillType: TRIDENTS
bonusType: PROC
unlockTier: 1
baseValue: 0.5
scalingPerLevel: 0.01
procChance: 0.2
icon: 📌
figures:
  proc_chance: { of: procChance }
  damage_bonus: { of: calculateValue, base: 0.29, weighted: true }
rules:
  - on: dealing
    chance: proc_chance
    do:
      - boost: damage_bonus
