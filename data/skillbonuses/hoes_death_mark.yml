isEnabled: true
skillType: HOES
bonusType: PROC
unlockTier: 2
baseValue: 0.5
scalingPerLevel: 0.01
procChance: 0.25
icon: ☠️
figures:
  proc_chance: { of: procChance }
  mark_bonus: { of: calculateValue, weighted: true }
  duration_seconds: 15
rules:
  - on: dealt
    chance: proc_chance
    do:
      - apply: { status: marque, power: mark_bonus, seconds: duration_seconds }
