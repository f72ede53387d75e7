isEnabled: true
skillType: AXES
bonusType: PROC
unlockTier: 2
procChance: 0.1
icon: 💫
figures:
  proc_chance: { of: procChance }
  extra_ticks: { per_level: 0.1, whole: true, helper: true }
  duration_seconds: { of: extra_ticks, base: 2, times: 0.05 }
  slowness_level: { base: 1, per_level: 0.033333333, whole: true, max: 3, weighted: true }
  weakness_level: { base: 1, per_level: 0.02, whole: true, max: 2, weighted: true }
rules:
  - on: dealt
    chance: proc_chance
    do:
      - apply: { status: lenteur, power: slowness_level, seconds: duration_seconds }
      - apply: { status: faiblesse, power: weakness_level, seconds: duration_seconds }
