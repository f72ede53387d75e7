isEnabled: true
skillType: MACES
bonusType: PROC
unlockTier: 1
procChance: 0.15
icon: 🤕
figures:
  proc_chance: { of: procChance }
  weakness_level: { base: 1, per_level: 0.04, whole: true, max: 3, weighted: true }
  duration_seconds: 3
rules:
  - on: dealt
    chance: proc_chance
    do:
      - apply: { status: faiblesse, power: weakness_level, seconds: duration_seconds }
