isEnabled: true
skillType: TRIDENTS
bonusType: PROC
unlockTier: 1
baseValue: 1
scalingPerLevel: 0.02
procChance: 0.25
icon: 🪤
figures:
  proc_chance: { of: procChance }
  slowness_level: { of: calculateValue, base: 1, whole: true, weighted: true }
  duration_seconds: 3
  hold_chance: { base: 1, helper: true, weighted: true }
rules:
  - on: dealt
    chance: proc_chance
    do:
      - apply: { status: lenteur, power: slowness_level, seconds: duration_seconds }
      - apply: { status: racine, seconds: duration_seconds, chance: hold_chance }
