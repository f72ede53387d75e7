isEnabled: true
skillType: MACES
bonusType: PROC
unlockTier: 2
baseValue: 0.4
scalingPerLevel: 0.005
procChance: 0.2
icon: ⚖️
figures:
  proc_chance: { of: procChance }
  mark_bonus: { of: calculateValue, weighted: true }
  duration_seconds: 10
rules:
  - on: dealt
    chance: proc_chance
    do:
      - apply: { status: marque, power: mark_bonus, seconds: duration_seconds }
