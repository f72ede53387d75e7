isEnabled: true
skillType: TRIDENTS
bonusType: PROC
unlockTier: 3
baseValue: 1
scalingPerLevel: 0.02
procChance: 0.2
icon: 🧲
figures:
  proc_chance: { of: procChance }
  pull: { of: calculateValue, base: 1, weighted: true }
rules:
  - on: dealt
    chance: proc_chance
    do:
      - knockback: { force: pull }
