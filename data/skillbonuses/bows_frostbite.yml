isEnabled: true
skillType: BOWS
bonusType: PROC
unlockTier: 1
procChance: 0.15
icon: ❄️
figures:
  proc_chance: { of: procChance }
  damage_bonus: { base: 0.4, per_level: 0.008, weighted: true }
  duration_seconds: 3
  slowness_level: { base: 2, per_level: 0.033333333, whole: true, max: 4, weighted: true }
  fatigue_level: { base: 1, per_level: 0.033333333, whole: true, max: 3, weighted: true }
rules:
  - on: dealing
    do:
      - boost: damage_bonus
  - on: dealt
    chance: proc_chance
    do:
      - apply: { status: lenteur, power: slowness_level, seconds: duration_seconds }
      - apply: { status: fatigue, power: fatigue_level, seconds: duration_seconds }
