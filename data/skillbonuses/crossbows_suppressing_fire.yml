isEnabled: true
skillType: CROSSBOWS
bonusType: PROC
unlockTier: 3
procChance: 0.2
icon: 🚧
figures:
  proc_chance: { of: procChance }
  weakness_level: { base: 1, per_level: 0.033333333, whole: true, max: 3, weighted: true }
  slowness_level: { base: 2, weighted: true }
  duration_seconds: 4
rules:
  - on: dealt
    chance: proc_chance
    do:
      - apply: { status: faiblesse, power: weakness_level, seconds: duration_seconds }
      - apply: { status: lenteur, power: slowness_level, seconds: duration_seconds }
